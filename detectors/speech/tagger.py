"""Gives free text the speech act and target that a structured sentence carries.

A linear model reads the line once for each player it names. The conversation then supplies a missing
target: who "you" or "her" is, and what a "yes" agrees to.
"""

import math
from collections.abc import Collection, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple
from weakref import WeakKeyDictionary

import msgspec

from games.engine.events import LineId, Out, Phase, Say

from ..catalog import WEIGHTS
from ..weight_files import own_or_shipped, read_json
from . import names, wording
from .acts import ACTS, AGREE, ASK, DEFEND, DEFEND_SELF, HOSTILE, OTHER, REMARK

TAGGER_FILE = "tagger.json"
WEIGHT_UNIT = 100  # weights are stored as whole hundredths
CONTEXT_SECONDS = 30  # how long a line stays the one being answered
LEAST_SUPPORT = 0.45
_CONTEXT_LINES = 4
_MOST_NAMES = 4
_NEEDS_TARGET = HOSTILE | {DEFEND, REMARK}
_SECOND_PERSON = frozenset({"you", "your"})
_THIRD_PERSON = frozenset({"he", "him", "hes", "his"})


class Tag(NamedTuple):
    act: str
    target: str | None = None  # whom it accuses, defends, asks, agrees with...; never the speaker
    against: tuple[str, ...] = ()  # all whom it pushes against, also by agreeing to an accusation
    named: tuple[str, ...] = ()  # the speaker left out
    p: float = 1.0  # of the act


def tag(
    text: str,
    players: Sequence[str],
    speaker: str | None = None,
    alive: Collection[str] | None = None,
    weights: Path = WEIGHTS,
) -> Tag:
    """One line on its own. Only the living can be targets."""
    return _read(text, tuple(players), speaker, frozenset(players if alive is None else alive), weights).tag


# A busy bot holds too many of these two for the garbage collector to pass over, and they can form no cycle.
class _Reading(msgspec.Struct, frozen=True, gc=False):
    tag: Tag
    second_person: bool
    third_person: bool


class _Remembered(msgspec.Struct, frozen=True, gc=False):
    setting: object
    reading: _Reading


# Every hint hears a game from its start. What was made of a line is kept as long as the line is, no longer.
_readings: WeakKeyDictionary[Say, _Remembered] = WeakKeyDictionary()


class ConversationTagger:
    """Tags a game's lines as they arrive."""

    def __init__(self, players: tuple[str, ...], weights: Path = WEIGHTS) -> None:
        self._roster = names.roster(players)
        self._weights = weights
        self._alive = frozenset(players)
        self._setting = self._roster, self._alive, weights  # all that a reading depends on besides its line
        self._recent: list[tuple[Say, Tag]] = []
        self._by_id: dict[LineId | None, tuple[Say, Tag]] = {}

    def add(self, event: object) -> Tag | None:
        if isinstance(event, Say):
            found = self._tag(event)
            self._recent = [(event, found), *self._recent[: _CONTEXT_LINES - 1]]
            if event.id is not None:
                self._by_id[event.id] = event, found
            return found
        if isinstance(event, Out):
            self._alive -= {event.player}
            self._setting = self._roster, self._alive, self._weights
        elif isinstance(event, Phase):
            self._recent = []
        return None

    def _reading(self, line: Say) -> _Reading:
        if (known := _readings.get(line)) is None or known.setting != self._setting:
            reading = _read(line.text, self._roster.players, line.player, self._alive, self._weights)
            known = _readings[line] = _Remembered(self._setting, reading)
        return known.reading

    def _tag(self, line: Say) -> Tag:
        reading = self._reading(line)
        found = reading.tag
        if line.act in ACTS:
            target = line.target if line.target in self._alive and line.target != line.player else None
            found = _aimed(Tag(line.act, named=found.named), target)
        if found.act == AGREE:
            for earlier, its in self._context(line):
                if found.target in (None, earlier.player):
                    against = tuple(p for p in its.against if p != line.player and p in self._alive)
                    return found._replace(target=earlier.player, against=against)
        elif (
            found.target is None and line.act not in ACTS and (found.act in _NEEDS_TARGET or found.act == ASK)
        ):
            return _aimed(found, self._implied(line, reading))
        return found

    def _context(self, line: Say) -> list[tuple[Say, Tag]]:
        """The lines of others that this one may answer, likeliest first."""
        if line.reply_to in self._by_id:
            earlier = [self._by_id[line.reply_to]]
        else:
            earlier = [pair for pair in self._recent if line.t - pair[0].t <= CONTEXT_SECONDS]
        return [pair for pair in earlier if pair[0].player != line.player and pair[0].player in self._alive]

    def _implied(self, line: Say, reading: _Reading) -> str | None:
        context = self._context(line)
        if reading.third_person:
            meant = (its.target for _, its in self._recent if its.act != AGREE)
            return next((p for p in meant if p in self._alive and p != line.player), None)
        if line.reply_to in self._by_id and context:
            return context[0][0].player
        own = {earlier.id for earlier, _ in self._recent if earlier.player == line.player} - {None}
        addressing = [earlier.player for earlier, _ in context if earlier.reply_to in own]
        addressing += [earlier.player for earlier, its in context if its.target == line.player]
        if reading.second_person and context and (addressing or reading.tag.act != ASK):
            return addressing[0] if addressing else context[0][0].player
        return None


def _aimed(found: Tag, target: str | None) -> Tag:
    return found._replace(target=target, against=(target,) if target and found.act in HOSTILE else ())


@lru_cache(maxsize=2**10)
def _read(
    text: str, players: tuple[str, ...], speaker: str | None, alive: frozenset[str], weights: Path
) -> _Reading:
    others = alive - {speaker}
    named = tuple(player for player in names.named(text, players, others) if player != speaker)
    candidates: Sequence[str | None] = [player for player in named if player in alive][:_MOST_NAMES] or [None]
    readings = [
        (*likeliest(masked(text, players, speaker, others, target), load(weights)), target)
        for target in candidates
    ]
    act, p, target = max(readings, key=lambda one: (one[0] != OTHER, one[0] in HOSTILE, one[1]))
    against = tuple(player for its_act, _, player in readings if player and its_act in HOSTILE)
    words = set(wording.tokens(text))
    return _Reading(
        Tag(act, None if act in (OTHER, DEFEND_SELF) else target, against, named, p),
        second_person=not named and bool(words & _SECOND_PERSON),
        third_person=not named and bool(words & _THIRD_PERSON),
    )


def masked(
    text: str, players: tuple[str, ...], speaker: str | None, others: Collection[str], target: str | None
) -> str:
    """What the model reads of `text` to tell what it does to `target`. `others` are the other living."""
    marks = {target: wording.TARGET, speaker: wording.SPEAKER, None: wording.ANOTHER}
    whole = names.masked(text, players, lambda it: marks.get(names.resolve(it, others), wording.ANOTHER))
    return wording.excerpt(whole)


def likeliest(masked: str, model: Mapping[str, Sequence[int]]) -> tuple[str, float]:
    """The act of a masked line, and its probability."""
    found = chances(masked, model)
    act = max(found, key=found.__getitem__)
    # Accusing and voting share their probability, and either one is a push against the target.
    support = sum(found[one] for one in HOSTILE) if act in HOSTILE else found[act]
    return (act, found[act]) if support >= LEAST_SUPPORT else (OTHER, found[OTHER])


def chances(masked: str, model: Mapping[str, Sequence[int]]) -> dict[str, float]:
    """The probability of each act, for a line whose names are masked as `wording` says."""
    rows = [model[feature] for feature in wording.features(masked) if feature in model]
    odds = [math.exp(sum(column) / WEIGHT_UNIT) for column in zip(*rows, strict=True)]
    total = sum(odds)
    return {act: its / total for act, its in zip(ACTS, odds, strict=True)}


@cache
def load(weights: Path) -> dict[str, tuple[int, ...]]:
    return read_json(own_or_shipped(weights, TAGGER_FILE), dict[str, tuple[int, ...]], "tagger")
