"""The one interface of a source of evidence. The posterior multiplies what the sources say."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self, TypeVar

import numpy as np

from games.engine.events import AnyEvent
from games.engine.phrases import Phrase
from games.engine.transcript import Transcript

from ..history import History
from ..interface import DetectorError, LineReader, LineScores
from .teams import Floats, team_matrix

if TYPE_CHECKING:
    from .posterior import Posterior

State = TypeVar("State")


class Reason(NamedTuple):
    """A true statement about this game, and how far it moves one player."""

    player: str
    log_odds: float  # above 0 suggests a deceiver; infinite if it settles the matter
    phrase: Phrase | None = None  # None if nothing true and useful can be said


@dataclass(frozen=True)
class Evidence:
    """What one source makes of a game so far."""

    # For each row of `Seen.teams`. A constant added to all changes nothing. Only the rules may give -inf.
    log_weights: Floats
    # Called once all sources are multiplied, so that a reason can allow for what the others found.
    reasons: Callable[["Posterior"], Iterable[Reason]] = lambda posterior: ()


@dataclass(frozen=True)
class Seen:
    """All that a source may look at. It must change none of it, as the other sources read it too."""

    history: History  # the open play, shared by all viewers
    line_scores: Sequence[LineScores] = ()  # of the first lines: the reader may be behind, or not there
    viewer: str | None = None  # for a `personal` source only
    secrets: tuple[AnyEvent, ...] = ()  # what the viewer has learnt in private; likewise
    states: dict[object, Any] = field(default_factory=dict)

    @classmethod
    def of(cls, view: Transcript, line_scores: Sequence[LineScores] = ()) -> Self:
        """A `public_view` read from its start. A detector keeps up with its tables instead."""
        secrets = tuple(event for event in view.events if event.audience is not None)
        return cls(History.of(view), line_scores, view.viewer, secrets)

    @property
    def teams(self) -> Floats:
        """Every way to choose the deceivers: a row of 0 and 1 for each, in the order of `history.column`."""
        return team_matrix(len(self.history.players), self.history.table.deceivers)

    def state(self, owner: object, start: Callable[[], State]) -> State:
        """What `owner` keeps for this table between calls, so that a new line does not cost the whole game.

        The history only grows for as long as the state lives. Keep it small: a host has hundreds of tables.
        """
        if owner not in self.states:
            self.states[owner] = start()
        state: State = self.states[owner]
        return state

    def remembered(self, owner: object, moment: object, compute: Callable[[], State]) -> State:
        """`compute()`, done again only when `moment` changes. Those with the same secrets share a result."""
        if owner not in self.states or self.states[owner][0] != moment:
            self.states[owner] = moment, {}
        results: dict[tuple[AnyEvent, ...], State] = self.states[owner][1]
        if self.secrets not in results:
            results[self.secrets] = compute()
        return results[self.secrets]

    def about_players(self, reasons: Iterable[Reason]) -> Evidence:
        """Evidence about single players. A player's log odds add up."""
        given, totals = list(reasons), np.zeros(len(self.history.players))
        for reason in given:
            totals[self.history.column[reason.player]] += reason.log_odds
        return Evidence(self.teams @ totals, lambda posterior: given)


class Source(ABC):
    """A kind of evidence. With nothing to go on, it gives every team the same weight."""

    personal: ClassVar[bool] = False  # whether it is asked for each viewer, and told what they know
    reads_lines: bool = False  # whether it wants the scores of `reader`

    def fit(self, games: Sequence[Transcript]) -> Self:
        """A source like this one, with what it can learn from full records. This one is left as it is.

        The default suits a source that has nothing to learn, or whose network a training job makes.
        """
        return self

    @abstractmethod
    def score(self, seen: Seen) -> Evidence: ...

    def reader(self) -> LineReader:
        """Load the language model. The bot calls this in its worker only."""
        raise DetectorError("this detector uses no language model")
