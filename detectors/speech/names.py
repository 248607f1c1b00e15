"""Which players a line names: in full, as "@Name", by one part, by a nickname, or with a typo."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple
from weakref import WeakValueDictionary

import msgspec
from rapidfuzz.distance import OSA

from ..catalog import WEIGHTS

EVERYDAY_FILE = "everyday-words.json"
_WORD = re.compile(r"[^\W_]+")
_PART = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")  # of a handle such as DarkWolf99
_STRETCH = re.compile(r"(.)\1+")
_SHORTEST_PART = 3
_SHORTEST_TYPO = 4
_TWO_TYPOS_FROM = 8
_UNSPACED_SCRIPTS_FROM = "\u0e00"
# An everyday word such as "will" is a name only where a name would stand.
_BEFORE_A_NAME = re.compile(r"(@|\b(vote|voting|voted|kill|trust|suspect|eliminate|it'?s) )$", re.IGNORECASE)
_AFTER_A_NAME = re.compile(r" (is|was|seems|has|voted)\b|['\u2019]s\b", re.IGNORECASE)
_SENTENCE_START = re.compile(r"(^|[.!?])\s*$")
_PRONOUNS = frozenset({"you", "me", "i", "it", "he", "she", "we", "they", "who", "that", "this", "a", "the"})


class Mention(NamedTuple):
    start: int
    end: int
    players: tuple[str, ...]  # more than one if they share the name


def named(text: str, players: Sequence[str], among: Collection[str] | None = None) -> tuple[str, ...]:
    """The players named, once each, in order. A shared name counts if only one of `among` bears it."""
    found = (resolve(mention, among) for mention in mentions(text, tuple(players)))
    return tuple(dict.fromkeys(player for player in found if player))


def addressed(text: str, player: str, players: Sequence[str]) -> str:
    """`text`, led by the name of `player` unless it has it already."""
    return text if player in named(text, players) else f"{player}, {text}"


def masked(text: str, players: tuple[str, ...], mask: Callable[[Mention], str]) -> str:
    """`text` with each name replaced, from left to right."""
    pieces, done = [], 0
    for found in mentions(text, players):
        pieces += [text[done : found.start], mask(found)]
        done = found.end
    return "".join([*pieces, text[done:]])


def resolve(mention: Mention, among: Collection[str] | None) -> str | None:
    bearers = mention.players
    if len(bearers) > 1 and among is not None:
        bearers = tuple(player for player in bearers if player in among)
    return bearers[0] if len(bearers) == 1 else None


@lru_cache(maxsize=2**10)
def mentions(text: str, players: tuple[str, ...]) -> tuple[Mention, ...]:
    return tuple(roster(players).mentions(text))


@lru_cache(maxsize=2**10)
def short_name(player: str, players: tuple[str, ...]) -> str:
    """What the others would call `player`: the first name, if that is enough."""
    first = next((word for word in player.split() if word.rstrip(".").casefold() not in _titles()), player)
    enough = first.casefold() not in _everyday() and named(first, players) == (player,)
    return first if enough else player


class Roster:
    """One table's names, made ready to be looked for."""

    def __init__(self, players: tuple[str, ...]) -> None:
        self.players = players
        self._longest_first = sorted(players, key=len, reverse=True)
        self._whole = re.compile("|".join(map(_whole_name, self._longest_first)) or "(?!)", re.IGNORECASE)
        self._parts: dict[str, list[str]] = defaultdict(list)
        for player in players:
            for part in _parts(player):
                self._parts[part].append(player)

    def mentions(self, text: str) -> Iterator[Mention]:
        done = 0
        for whole in self._whole.finditer(text):
            yield from self._partial(text, done, whole.start())
            done = whole.end()
            if _stands_as_a_name(whole):
                yield Mention(whole.start(), done, (self._longest_first[(whole.lastindex or 1) - 1],))
        yield from self._partial(text, done, len(text))

    def _partial(self, text: str, start: int, end: int) -> Iterator[Mention]:
        found: list[Mention] = []
        for word in _WORD.finditer(text, start, end):
            bearers = self._bearers(word[0].casefold())
            adjacent = found[-1] if found and found[-1].end + 1 == word.start() else None
            if adjacent and (both := _narrow(adjacent.players, bearers, word[0].casefold())):
                found[-1] = Mention(adjacent.start, word.end(), both)
            elif bearers and _stands_as_a_name(word):
                found.append(Mention(word.start(), word.end(), bearers))
        yield from found

    def _bearers(self, word: str) -> tuple[str, ...]:
        if word in self._parts:
            return tuple(self._parts[word])
        close = [part for part in _nicknames().get(word, ()) if part in self._parts]
        if not close and word not in _everyday() and word not in _titles():
            close = [part for part in self._parts if _resembles(word, part)]
        return tuple(dict.fromkeys(player for part in close for player in self._parts[part]))


_in_use: WeakValueDictionary[tuple[str, ...], Roster] = WeakValueDictionary()


@lru_cache(maxsize=2**7)
def roster(players: tuple[str, ...]) -> Roster:
    """The same one, in any seat order, for as long as anything holds it."""
    names = tuple(sorted(players))
    return _in_use.get(names) or _in_use.setdefault(names, Roster(names))


def _whole_name(player: str) -> str:
    spaced = player[:1] < _UNSPACED_SCRIPTS_FROM
    return rf"(?<![^\W_])({re.escape(player)})(?![^\W_])" if spaced else f"({re.escape(player)})"


def _parts(player: str) -> list[str]:
    words = [*_WORD.findall(player), *(_PART.findall(player) if player.isascii() else ())]
    parts = [word.casefold() for word in words if len(word) >= _SHORTEST_PART and not word.isdigit()]
    return [part for part in dict.fromkeys(parts) if part not in _titles()]


def _narrow(players: tuple[str, ...], bearers: tuple[str, ...], word: str) -> tuple[str, ...]:
    """Those of `players` whom the next word also fits, be it a surname or its initial."""
    if len(word) == 1 and len(players) > 1:
        return tuple(p for p in players if any(part[0] == word for part in _parts(p)[1:]))
    return tuple(player for player in players if player in bearers)


def _resembles(word: str, part: str) -> bool:
    if len(word) < _SHORTEST_PART or word[0] != part[0]:
        return False
    if part.startswith(word) or word == f"{part}s" or _STRETCH.sub(r"\1", word) == _STRETCH.sub(r"\1", part):
        return True
    allowed = 2 if len(part) >= _TWO_TYPOS_FROM else 1
    return len(part) >= _SHORTEST_TYPO and OSA.distance(word, part, score_cutoff=allowed) <= allowed


def _stands_as_a_name(word: re.Match[str]) -> bool:
    folded, text = word[0].casefold(), word.string
    if folded not in _everyday():
        return True
    before = text[max(0, word.start() - 12) : word.start()]
    if folded in _PRONOUNS:
        return before.endswith("@")
    return bool(
        (word[0][0].isupper() and not (_SENTENCE_START.search(before) or text.isupper()))
        or _BEFORE_A_NAME.search(before)
        or _AFTER_A_NAME.match(text, word.end())
        or text.strip(" .!?") == word[0]
    )


@cache
def _data() -> dict[str, list[str]]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


@cache
def _titles() -> frozenset[str]:
    return frozenset(_data()["titles"])


@cache
def _nicknames() -> dict[str, list[str]]:
    full_names = defaultdict(list)
    for full, *nicknames in map(str.split, _data()["nicknames"]):
        for nickname in nicknames:
            full_names[nickname].append(full)
    return dict(full_names)


@cache
def _everyday() -> frozenset[str]:
    return msgspec.json.decode((WEIGHTS / EVERYDAY_FILE).read_bytes(), type=frozenset[str])
