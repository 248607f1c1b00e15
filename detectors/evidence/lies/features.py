"""The numbers that FeatureNet reads about a line. None depends on a label or on a later line."""

import math
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ...language.encoder import Vectors
from . import linguistic

Row = dict[str, float]

LINGUISTIC = ("i", "we", "you", "they", "hedges", "assertive", "neg", "neu", "pos", "compound")
WORDING = (*LINGUISTIC, "length", "asks", "exclaims")
CONTEXT = ("replies", "was_asked", "their_mood", "depth", "activity")
HISTORY = ("extra_length", "own_mood", "elsewhere", "attention", "attention_back")
# A table has one conversation and no board.
AT_A_TABLE = (*WORDING, "replies", "was_asked", "their_mood", "extra_length", "own_mood")

_RECENT = 30  # lines of one speaker or conversation
_LATELY = 100  # lines of the whole game
_MOOD_LINES = 5
_OTHER_COUNTRIES = 6  # in Diplomacy, where the features on attention are used


class Turn(NamedTuple):
    sender: str
    receiver: str | None  # None is the whole table
    text: str


def of_talk(turns: Sequence[Turn], wanted: Container[int] | None = None) -> Iterator[Row]:
    """The wording, context and history of each turn, or of those at the `wanted` positions."""
    threads: dict[frozenset[str], list[int]] = defaultdict(list)
    sent: dict[str | None, list[Turn]] = defaultdict(list)
    told: dict[tuple[str, str | None], int] = defaultdict(int)
    for number, turn in enumerate(turns):
        thread = threads[frozenset((turn.sender, turn.receiver) if turn.receiver else ())]
        own = sent[turn.sender]
        if wanted is None or number in wanted:
            words = linguistic.features(turn.text)
            before = [turns[at] for at in thread[-_RECENT:]]
            theirs = [it for it in before if it.sender != turn.sender]
            yield words | {
                "replies": float(bool(before) and before[-1].sender != turn.sender),
                "was_asked": _mean("asks", theirs[-1:]),
                "their_mood": _mean("compound", theirs[-_MOOD_LINES:]),
                "depth": math.log1p(len(thread)),
                "activity": sum(at >= number - _LATELY for at in thread[-_LATELY:]) / _LATELY,
                "extra_length": words["length"] - _mean("length", own[-_RECENT:] or [turn]),
                "own_mood": _mean("compound", own[-_RECENT:]),
                "elsewhere": 1 - _share_to(turn.receiver, own[-_RECENT:]),
                "attention": _smoothed(told[turn.sender, turn.receiver], len(own)),
                "attention_back": _share_to(turn.sender, sent[turn.receiver][-_RECENT:]),
            }
        thread.append(number)
        own.append(turn)
        told[turn.sender, turn.receiver] += 1


def matrix(rows: Iterable[Row], names: Sequence[str]) -> Vectors:
    return np.array([[row[name] for name in names] for row in rows], np.float32).reshape(-1, len(names))


def _mean(feature: str, turns: Sequence[Turn]) -> float:
    return sum(linguistic.features(turn.text)[feature] for turn in turns) / max(len(turns), 1)


def _share_to(player: str | None, turns: Sequence[Turn]) -> float:
    return _smoothed(sum(turn.receiver == player for turn in turns), len(turns))


def _smoothed(count: int, total: int) -> float:
    """A share that starts even between the other countries."""
    return (count + 1) / (total + _OTHER_COUNTRIES)
