"""Reduces a line to plain words, and finds in them the parts that lexicon.toml lists.

"Who'd Bo vote D1?" becomes `who did @1 vote day 1 ?`. `@` and a number is a seat, and `#` marks a role.
"""

import re
import tomllib
from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import chain
from pathlib import Path
from typing import Any

from rapidfuzz import process
from rapidfuzz.distance import OSA

from ....speech.claims.vocabulary import LOOSE_NAMES, ROLE_BY_NAME
from ....speech.names import masked, resolve
from ....speech.names.vocabulary import everyday
from ....speech.templates import expand, options

READ_CHARACTERS = 300  # of a longer line, the end: that is where its question is
STOPS = frozenset(",.?!;:")
FIRST_PERSON = frozenset({"i", "me", "my", "myself"})
SECOND_PERSON = frozenset({"you", "your", "yourself"})
THIRD_PERSON = frozenset({"he", "him", "his"})
_PRONOUNS = FIRST_PERSON | SECOND_PERSON | THIRD_PERSON
_SEAT_MARK = "\ue000"
_WORD = re.compile(rf"{_SEAT_MARK}\d+|\d+\.\d+|[^\W_]+|[,.?!;:&]")
_NEEDS_APOSTROPHE = {"we're": "we are", "we'll": "we will", "i'll": "i will"}
_NUMBERED_PHASE = re.compile(r"\b(?:(d|day|round)|n|night)(\d)\b")
_DRAWN_OUT = re.compile(r"([a-z])\1{2,}")
_SHORTEST_TYPO = 4
_LONG_WORD = 7

Spans = dict[str, list[range]]  # where each part stands


def words_of(text: str, players: tuple[str, ...]) -> list[str]:
    def seat(player: str | None) -> str:
        return f" {_SEAT_MARK}{players.index(player)} " if player else " anyone "

    text = text.replace(_SEAT_MARK, "")
    if players:
        text = masked(text, players, lambda found: seat(resolve(found, None)))
    text = text[-READ_CHARACTERS:].casefold().replace("\u2019", "'")
    for short, long in _NEEDS_APOSTROPHE.items():
        text = text.replace(short, long)
    text = _NUMBERED_PHASE.sub(lambda it: f"{'day' if it[1] else 'night'} {it[2]}", text.replace("'", ""))
    plain = " ".join(map(_meaning, _WORD.findall(text))).replace(_SEAT_MARK, "@")
    plain = _asides().sub("", plain)
    return _roles().sub(lambda it: "#" + str(ROLE_BY_NAME.get(it[1], it[1])).replace(" ", "_"), plain).split()


def word_set(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


def is_seat(word: str) -> bool:
    return word.startswith("@")


def is_role(word: str) -> bool:
    return word.startswith("#")


def is_person(word: str) -> bool:
    return is_seat(word) or word in _PRONOUNS


def role_of(word: str) -> str:
    return word[1:].replace("_", " ")


def parts_in(words: Sequence[str]) -> Spans:
    """A stop among `words` ends one clause and starts the next."""
    edged = ["|", *("|" if word in STOPS else word for word in words), "|"]
    general = [word[0] if is_role(word) or is_seat(word) else word for word in edged]
    found: Spans = defaultdict(list)
    phrases, beginnings = _phrases()
    for start in range(len(edged)):
        runs = [""]
        for end in range(start, len(edged)):
            readings = {edged[end], general[end], "@" if edged[end] in _PRONOUNS else edged[end]}
            runs = [longer for run in runs for word in readings if (longer := f"{run} {word}") in beginnings]
            if not runs:
                break
            for part in {part for run in runs for part in phrases.get(run, ())}:
                found[part].append(range(start - (edged[start] != "|"), end - (edged[end] == "|")))
    return dict(found)


@lru_cache(maxsize=2**14)
def _meaning(word: str) -> str:
    word = _DRAWN_OUT.sub(r"\1", word)
    is_known = word in _same() or word in _known() or word in everyday() or word in ROLE_BY_NAME
    if len(word) >= _SHORTEST_TYPO and word.isalpha() and not is_known:
        close = process.extract(word, _known(), scorer=OSA.distance, score_cutoff=1, limit=None)
        word = min((it for it, _, _ in close if it[0] == word[0] and _is_slip(word, it)), default=word)
    return _same().get(word, word)


def _is_slip(typed: str, meant: str) -> bool:
    """In a short word, one letter in place of another mostly makes a different word."""
    is_longer = len(typed) > max(len(meant), _SHORTEST_TYPO)
    return is_longer or len(typed) < len(meant) or sorted(typed) == sorted(meant) or len(typed) >= _LONG_WORD


@cache
def _phrases() -> tuple[dict[str, list[str]], frozenset[str]]:
    """The parts that each phrase stands for, and every beginning of a phrase. Words have a space before."""
    phrases = defaultdict(list)
    for part, pattern in _data()["parts"].items():
        for phrase in chain.from_iterable(map(expand, options(pattern))):
            phrases[" " + phrase.replace("^", "|").replace("/", "|")].append(part)
    beginnings = (phrase[: word.end()] for phrase in phrases for word in re.finditer(r"\S+", phrase))
    return dict(phrases), frozenset(beginnings)


@cache
def _known() -> frozenset[str]:
    in_phrases = (word for phrase in _phrases()[0] for word in phrase.split())
    return frozenset({*in_phrases, *_same(), *(name for name in ROLE_BY_NAME if " " not in name)})


@cache
def _same() -> dict[str, str]:
    return {word.strip(): meant for meant, words in _data()["same"].items() for word in words.split(",")}


@cache
def _asides() -> re.Pattern[str]:
    phrases = chain.from_iterable(map(expand, options(_data()["asides"]["phrases"])))
    return re.compile(rf"\b(?:{'|'.join(sorted(phrases, key=len, reverse=True))})\b")


@cache
def _roles() -> re.Pattern[str]:
    names = sorted({*ROLE_BY_NAME, "bystander"} - LOOSE_NAMES, key=len, reverse=True)
    return re.compile(rf"\b({'|'.join(names)})s?\b")


@cache
def _data() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
