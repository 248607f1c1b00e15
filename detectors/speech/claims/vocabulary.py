"""The words of claims: the names of roles, slang, and slips of the keyboard."""

import re
import tomllib
from functools import lru_cache
from pathlib import Path

from rapidfuzz import process
from rapidfuzz.distance import OSA

from games.mafia.roles import ROLES
from games.mafia.roles.names import THEMED_NAMES

from ..names.vocabulary import everyday

_DRAWN_OUT = re.compile(r"([a-z])\1{2,}")  # "coppp"
_SHORTEST_TYPO = 5
_TWO_TYPOS_FROM = 9
_LONGEST_WORD = 20


def _entries(listed: str) -> list[str]:
    return [entry.strip() for entry in listed.split(",")]


_DATA = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
_SAME: dict[str, str] = {
    word: meaning for meaning, words in _DATA["same"].items() for word in _entries(words)
}
_NOT_TYPOS = frozenset(_entries(_DATA["not_typos"]))
LOOSE_NAMES = frozenset(_entries(_DATA["loose"]))
ROLE_BY_NAME = {
    **THEMED_NAMES,
    # "Wolf" is read as "mafia" before names are looked for.
    **{name.replace("wolf", "mafia"): role for name, role in THEMED_NAMES.items()},
    **{
        name: role.id
        for role in ROLES.values()
        for name in (role.id, *role.other_names)
        if name not in _entries(_DATA["sides"])
    },
    **{name: role for role, names in _DATA["roles"].items() for name in _entries(names)},
}
_OFTEN_MISSPELT = (
    *(name for name in ROLE_BY_NAME if " " not in name and len(name) > _SHORTEST_TYPO),
    *("guilty", "innocent", "checked", "investigated", "tracked", "watched", "visited"),
    *("mason", "mafia", "townie", "villager", "bystander", "counterclaim"),
)
# Any other slip in so short a word makes a different word.
_SWAPPED = {f"{name[0]}{name[2]}{name[1]}": name for name in ("cop", "doc", "vig")}


@lru_cache(maxsize=2**14)
def meaning(word: str) -> str:
    """The word or words that the patterns know `word` by."""
    word = _DRAWN_OUT.sub(r"\1", word)
    if word not in _SAME and word not in ROLE_BY_NAME:
        word = _corrected(word)
    return _SAME.get(word, word)


def _corrected(word: str) -> str:
    if word in everyday() or word in _NOT_TYPOS or word.removesuffix("s") in ROLE_BY_NAME:
        return word
    if not _SHORTEST_TYPO <= len(word) <= _LONGEST_WORD:
        return _SWAPPED.get(word, word)
    slips = 2 if len(word) >= _TWO_TYPOS_FROM else 1
    close = process.extract(word, _OFTEN_MISSPELT, scorer=OSA.distance, score_cutoff=slips)
    # "Lynched" is no slip for "lyncher".
    alike = (it for it, _, _ in close if it[0] == word[0] and (it.endswith("ed") or not word.endswith("ed")))
    return str(next(alike, word))
