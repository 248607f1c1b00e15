"""The one filter for every line and name, whoever wrote it."""

import re
import unicodedata
from collections.abc import Iterable

MAX_NAME = 32
# Controls and direction overrides can forge a speaker. Joiners stay: emoji and Persian need them.
_UNSAFE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_BLANK_LETTERS = frozenset("\u115f\u1160\u3164\uffa0\u2800")
_MARKS_ON_A_LETTER = 3


def clean_line(text: str) -> str:
    """One line of plain text."""
    return " ".join(_UNSAFE.sub("", text).split())


def table_name(wanted: str, taken: Iterable[str]) -> str:
    """A visible name that cannot be mistaken for any of `taken`."""
    kept: list[str] = []
    marks = 0
    for char in unicodedata.normalize("NFKC", clean_line(wanted)):
        kind = unicodedata.category(char)[0]
        marks = marks + 1 if kind == "M" else 0
        hides = kind == "C" or char in _BLANK_LETTERS or marks > _MARKS_ON_A_LETTER
        if not hides and (kept or kind != "M"):
            kept.append(char)
    base = clean_line("".join(kept))[:MAX_NAME].strip() or "Player"
    used = {_outline(name) for name in taken}
    name, number = base, 1
    while _outline(name) in used:
        number += 1
        name = f"{base} {number}"
    return name


def _outline(name: str) -> str:
    """Marks can be invisible, so they do not count as a difference."""
    return "".join(char for char in name.casefold() if unicodedata.category(char)[0] != "M")
