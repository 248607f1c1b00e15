"""What every detector is: a ranker that needs no torch, and at most one reader of lines that may."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from games.engine.phrases import Phrase
from games.engine.transcript import Transcript

LineScores = Mapping[str, float]
"""Named numbers about one line, from that line and what came before it. The same for every viewer."""


class DetectorError(Exception):
    """A cause that the user can fix, such as an unknown name, a missing corpus or an unreachable model."""


def cause(error: Exception) -> str:
    """A library's error in one line, for the message of a `DetectorError`."""
    return str(error).strip().partition("\n")[0] or type(error).__name__


@dataclass(frozen=True, slots=True)
class RankedSuspect:
    player: str
    p: float
    reasons: tuple[Phrase, ...] = ()  # true statements about this game, the strongest first
    certain: bool = False  # p is 0 or 1 by the rules alone; all else is a hunch


@dataclass(frozen=True, slots=True)
class LikeliestTeam:
    players: tuple[str, ...]  # two or more
    p: float  # that the living deceivers are exactly these


@dataclass(frozen=True)
class Ranking:
    # The living but the viewer, likeliest first. Their p sum to the living deceivers.
    suspects: tuple[RankedSuspect, ...]
    chance: float  # each suspect's p with no evidence
    thin: bool  # too close to chance to act on
    team: LikeliestTeam | None = None  # if one stands out


@dataclass(frozen=True)
class Unread:
    """The lines `view.lines[start:]` of a public view."""

    view: Transcript
    start: int = 0


class LineReader(Protocol):
    def read(self, batch: Sequence[Unread]) -> list[list[LineScores]]:
        """For each game, the scores of its unread lines. How lines are batched does not change them."""


class Detector(Protocol):
    @property
    def reads_lines(self) -> bool: ...

    def reader(self) -> LineReader:
        """Load the language model, downloading it if need be. The bot calls this in its worker only."""

    def alone(self) -> "Detector":
        """Its own evidence and the rules, without the sources that it shares with others. For evaluations."""

    def rank(self, view: Transcript, scores: Sequence[LineScores] = ()) -> Ranking:
        """Rank for `view.viewer`, from a `public_view`.

        `scores` belong to the first lines of the view: the reader may be behind, or not there at all.
        """
