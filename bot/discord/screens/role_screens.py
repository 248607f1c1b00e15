"""Mafia's roles, for someone who looks them up."""

from collections.abc import Iterable

from games.engine.roles import Alignment
from games.mafia.narration import night_order
from games.mafia.roles import MODIFIERS, ROLES, read_role, search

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


def one_role(words: Words, typed: str) -> Screen:
    """The role that `typed` fits best. If none does, the refusal says why."""
    role, *alike = search(typed) or [read_role(typed)]
    text = words.lines(
        words(f"side.{role.side.alignment.name.lower()}"),
        describe(role, words),
        words("help.other_names", names=role.other_names) if role.other_names else None,
        words("help.see_also", roles=tuple(it.title() for it in alike[:MOST_ALIKE])) if alike else None,
    )
    title = words.unstyled.phrase(role.title())
    return Screen(text, title[:1].upper() + title[1:], BRAND_COLOUR)
