"""Roles and setups as a table's language names them. The rules read only their English names."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cache

from games.engine.commands import Refused
from games.engine.game import Game
from games.engine.settings import DEFAULT_LANGUAGE

from .catalogue import load_catalogue, themes
from .words import BLANK, GENDER, Words

ALSO = "also"  # the form of a role's name that lists its other names, with commas between
_GENDERS = ("masculine", "feminine", "neuter")
_COUNTS = range(1, 10)


def in_english(typed: str, words: Words, rules: type[Game]) -> str:
    """A setup, a role or a list of roles, with each translated name in it turned into the English one."""
    typed = unicodedata.normalize("NFC", typed)
    if setup := _setups(words.language, rules).get(_spelling(typed)):
        return setup
    if words.language == DEFAULT_LANGUAGE:
        return typed
    english, pattern = _names(words.language, rules), _any_name(words.language, rules)
    for name in reversed(list(pattern.finditer(_folded(typed)))):
        typed = typed[: name.start()] + english[_spelling(name[0])] + typed[name.end() :]
    return typed


def roles_like(typed: str, words: Words, rules: type[Game]) -> list[str]:
    """The ids of the roles with a name of which `typed` is a part, the closest first."""
    part, names = _spelling(typed), _names(words.language, rules)
    fitting = sorted((name for name in names if part in name), key=lambda it: (it != part, it.find(part)))
    return list(dict.fromkeys(names[name] for name in fitting if names[name] in rules.all_roles))


def setup_as_shown(setup: str, words: Words, rules: type[Game]) -> str:
    """A setup's name or its list of roles, as the settings hold it, in words that `in_english` reads back."""
    plain = words.unstyled
    if setup in rules.setups:
        return plain(f"setup_name.{setup}")
    parts = []
    for part in setup.split(", "):
        count, _, role = part.partition(" ") if part.partition(" ")[0].isdecimal() else ("", "", part)
        with suppress(Refused):
            role = plain.phrase(rules.role(role).title())
        parts.append(plain("lobby.roles_of_a_kind", count=int(count), role=role) if count else role)
    return ", ".join(parts)


def _wordings(language: str) -> Iterator[Words]:
    """Any theme's names are understood at every table."""
    return map(Words.plain, (language, *(f"{language}/{theme}" for theme in themes())))


@cache
def _setups(language: str, rules: type[Game]) -> dict[str, str]:
    """Discord sometimes submits the whole label of a suggestion in place of its value."""
    return {
        _spelling(words(f"{kind}.{name}")): name
        for words in _wordings(language)
        for name in rules.setups
        for kind in ("setup", "setup_name")
    }


@cache
def _names(language: str, rules: type[Game]) -> dict[str, str]:
    """The English for each spelling. An English name stands for itself, so no part of it is translated."""
    names: dict[str, str] = {}
    for words in _wordings(language):
        names[words("list_word")] = Words.plain()("list_word")
        for key in load_catalogue(words.wording).entries:
            if key.startswith("modifier-"):
                names |= dict(_modifier_names(words, key))
        for role in rules.all_roles.values():
            forms = words.forms(role.title().key)
            listed = (text for form, text in forms.items() if form != GENDER)
            names |= {name: role.id for text in listed for name in text.split(",")}
    names |= {name: name for role in rules.all_roles.values() for name in (role.id, *role.other_names)}
    return {spelling: english for name, english in names.items() if (spelling := _spelling(name))}


def _modifier_names(words: Words, key: str) -> Iterator[tuple[str, str]]:
    """What is left of a modified role's name without the role."""
    for count in _COUNTS:
        english = Words.plain()(key, role=BLANK, count=count).strip()
        yield english, english
        for gender in _GENDERS:
            forms = words.forms(key, role=BLANK, role_gender=gender, count=count)
            # The mark keeps two modifiers apart where translating puts them side by side.
            yield from ((text, f"{english} |") for form, text in forms.items() if form != GENDER)


@cache
def _any_name(language: str, rules: type[Game]) -> re.Pattern[str]:
    longest_first = sorted(_names(language, rules), key=len, reverse=True)
    names = "|".join(r"[^\w,;+/\n]+".join(map(re.escape, name.split())) for name in longest_first)
    return re.compile(rf"(?<![^\W\d])(?:{names})(?!\w)")


def _folded(text: str) -> str:
    """In lower case and without accents, letter for letter, so that a match has the same place in `text`."""
    return "".join(unicodedata.normalize("NFD", letter.lower())[0] for letter in text)


def _spelling(name: str) -> str:
    return " ".join(re.findall(r"\w+", _folded(name)))
