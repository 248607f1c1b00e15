"""The one filter for every line and name, whoever wrote it."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache

from confusable_homoglyphs.confusables import confusables_data

MAX_NAME = 32
ERASED_NAME = "Erased"
# Controls and direction overrides can forge a speaker. Joiners stay: emoji and Persian need them.
_UNSAFE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_BLANK_LETTERS = frozenset("\u115f\u1160\u3164\uffa0\u2800")
_MARKS_ON_A_LETTER = 3
# Marks that are invisible, or that are left over once every accent has joined its letter.
_FAINT_MARKS = re.compile("[\u0300-\u036f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# What the bot itself shows: beside the name of an agent or the host, and in place of a name.
_AGENT_MARK = re.compile("\U0001f916\ufe0f?")
_HOST_MARK = "(host)"
_RESERVED_NAMES = ("Nobody", ERASED_NAME)


def clean_line(text: str) -> str:
    """One line of plain text."""
    return " ".join(_UNSAFE.sub("", text).split())


def table_name(wanted: str, taken: Iterable[str]) -> str:
    """A visible name that cannot be mistaken for any of `taken`, or for something that the bot shows."""
    name = _without_bot_marks(_visible(wanted)[:MAX_NAME]) or "Player"
    without_decoration = re.sub(r"^[\W_]+|([\W_]+\d+)?[\W_]*$", "", name)  # "[erased]", "Erased 2"
    if any(_look_the_same(without_decoration, reserved) for reserved in _RESERVED_NAMES):
        name = _with_suffix(name, "(player)")
    return numbered(name, taken)


def numbered(name: str, taken: Iterable[str]) -> str:
    """`name`, with a number after it if it looks like one of `taken`."""
    used = {outline for other in taken for outline in _outlines(other)}
    free, number = name, 1
    while not used.isdisjoint(_outlines(free)):
        number += 1
        free = _with_suffix(name, str(number))
    return free


def look_alike(text: str) -> str:
    """`text` with each character replaced by the one that stands for all that look like it."""
    replaced = unicodedata.normalize("NFD", text).translate(_prototypes())
    return _FAINT_MARKS.sub("", unicodedata.normalize("NFC", replaced))


def _visible(name: str) -> str:
    kept: list[str] = []
    marks = 0
    for char in unicodedata.normalize("NFKC", clean_line(name)):
        kind = unicodedata.category(char)[0]
        if kind == "C" or char in _BLANK_LETTERS:
            continue
        marks = marks + 1 if kind == "M" else 0
        if marks <= _MARKS_ON_A_LETTER and (kept or kind != "M"):
            kept.append(char)
    return clean_line("".join(kept))


def _without_bot_marks(name: str) -> str:
    name = _AGENT_MARK.sub(" ", name)
    size = len(_HOST_MARK)
    faint_free = _FAINT_MARKS.sub("", name)
    for start in range(len(faint_free)):
        if _look_the_same(faint_free[start : start + size], _HOST_MARK):
            return _without_bot_marks(f"{faint_free[:start]} {faint_free[start + size :]}")
    return _visible(name)


def _with_suffix(name: str, suffix: str) -> str:
    return f"{name[: MAX_NAME - len(suffix) - 1].rstrip()} {suffix}"


def _look_the_same(one: str, other: str) -> bool:
    return not _outlines(one).isdisjoint(_outlines(other))


def _outlines(name: str) -> set[tuple[str, str]]:
    """Two names look the same if they share one. "Ian" is like "lan" and like "ian", but not like "Lan"."""
    return {("as written", look_alike(name)), ("in any case", look_alike(name.casefold()))}


@cache
def _prototypes() -> dict[int, str]:
    """Unicode's table of confusable characters (UTS #39), as `str.translate` takes it."""
    # The library lists every pair in both directions, and wraps right-to-left characters in U+200E.
    twins = {
        char.strip("\u200e"): [twin["c"].strip("\u200e") for twin in its_twins]
        for char, its_twins in confusables_data.items()
    }
    prototypes = {}
    for char, (twin, *others) in twins.items():
        if len(char) == 1 and not others:  # a character with many twins is the prototype of them all
            is_a_pair = len(twin) == 1 and len(twins[twin]) == 1
            prototypes[ord(char)] = min(char, twin) if is_a_pair else twin
    return prototypes
