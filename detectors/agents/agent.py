"""What the presets share: an agenda of things to do, each at a moment that the view alone decides."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import NamedTuple

from games.commands import Cast, Move, Speak
from games.events import Say, Vote
from games.rules import MAX_LINES_A_PHASE, MAX_VOTES_A_PHASE
from games.seats import Turn

from .dig.model import Dig
from .memory import Memory


class Errand(NamedTuple):
    at: float
    name: Hashable  # unique in its phase
    run: Callable[[Turn], Sequence[Move]]


class Agent(ABC):
    def __init__(self, player: str, seed: int, dig: Dig) -> None:
        self._player = player
        self._seed = seed
        self._dig = dig
        self._memory: Memory | None = None
        # Errands that came to no move. After a restart they are only weighed once more.
        self._dropped: set[Hashable] = set()

    @abstractmethod
    def _agenda(self, memory: Memory, turn: Turn) -> Iterator[Errand]: ...

    def due(self, turn: Turn) -> float | None:
        errand = self._next(turn)
        return errand.at if errand else None

    def act(self, turn: Turn) -> Sequence[Move]:
        errand = self._next(turn)
        if errand is None or errand.at > turn.now + 0.01:  # the log rounds times
            return []
        # Dropped before it runs, so that one which raises cannot block those after it.
        self._dropped.add((turn.began, errand.name))
        moves = [move for move in errand.run(turn) if self._allowed(move, turn)]
        if moves:
            self._dropped.remove((turn.began, errand.name))
        return moves

    def _next(self, turn: Turn) -> Errand | None:
        if not (turn.may_speak or turn.targets):
            return None
        errands = self._agenda(self._recall(turn), turn)
        waiting = (errand for errand in errands if (turn.began, errand.name) not in self._dropped)
        return min(waiting, key=lambda errand: errand.at, default=None)

    def _recall(self, turn: Turn) -> Memory:
        view = turn.view
        if self._memory is None or self._memory.seen > len(view.events):
            self._memory = Memory(self._player, self._seed, view, self._dig)
        self._memory.catch_up(view)
        return self._memory

    def _allowed(self, move: Move, turn: Turn) -> bool:
        memory = self._recall(turn)
        match move:
            case Speak():
                present = move.target is None or move.target in memory.history.alive
                return turn.may_speak and present and memory.own_moves[Say] < MAX_LINES_A_PHASE
            case Cast():
                return move.target in turn.targets and memory.own_moves[Vote] < MAX_VOTES_A_PHASE
