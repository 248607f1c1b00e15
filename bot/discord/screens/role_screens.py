"""Mafia's roles, for someone who looks them up."""

from collections.abc import Iterable

from games.engine.roles import Alignment
from games.engine.settings import DEFAULT_LANGUAGE
from games.mafia import Mafia
from games.mafia.narration import night_order
from games.mafia.roles import MODIFIERS, ROLES, MafiaRole, read_role, search

from ...presentation import role_names
from ...presentation.narrator import describe
from ...presentation.words import BLANK, Markup, Words
from .screen import BRAND_COLOUR, Screen

MOST_ALIKE = 6


def all_roles(words: Words, in_play: Iterable[str] | None) -> Screen:
    """Their names by side. Those `in_play` are explained."""
    lines: list[Markup] = []
    for alignment in Alignment:
        titles = tuple(role.title() for role in ROLES.values() if role.side.alignment is alignment)
        lines += [words(f"side.{alignment.name.lower()}"), words.text(titles), BLANK]
    lines += [words("help.modifiers"), *(words.phrase(it.description()) for it in MODIFIERS), BLANK]
    if in_play:
        dealt = map(read_role, dict.fromkeys(in_play))
        explained = (words("help.role", role=it.title(), text=describe(it, words)) for it in dealt)
        lines += [words("help.in_play"), *explained, BLANK]
    plain = words.unstyled
    text = words.lines(*lines, words("help.roles_hint"))
    return Screen(text, plain("help.roles"), BRAND_COLOUR, plain.phrase(night_order()))


def fitting(words: Words, typed: str) -> list[MafiaRole]:
    """The roles that `typed` could mean, in English or in the table's language, best first."""
    english = role_names.in_english(typed, words, Mafia)
    found = search(english)
    if words.language == DEFAULT_LANGUAGE or english != typed:
        return found
    by_part = [ROLES[role] for role in role_names.roles_like(typed, words, Mafia)]
    return [*by_part, *(role for role in found if role not in by_part)]


def one_role(words: Words, typed: str) -> Screen:
    """The role that `typed` fits best. If none does, the refusal says why."""
    role, *alike = fitting(words, typed) or [read_role(role_names.in_english(typed, words, Mafia))]
    other_names = _other_names(words, role)
    text = words.lines(
        words(f"side.{role.side.alignment.name.lower()}"),
        describe(role, words),
        words("help.other_names", names=other_names) if other_names else None,
        words("help.see_also", roles=tuple(it.title() for it in alike[:MOST_ALIKE])) if alike else None,
    )
    title = words.unstyled.phrase(role.title())
    return Screen(text, title[:1].upper() + title[1:], BRAND_COLOUR)


def _other_names(words: Words, role: MafiaRole) -> Markup | None:
    """The rules' own list is English, and full of one theme's words."""
    if words.wording == DEFAULT_LANGUAGE:
        return words.text(role.other_names)
    return words.forms(ROLES[role.id].title().key).get(role_names.ALSO)
