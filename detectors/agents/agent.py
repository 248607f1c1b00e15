"""The base of every preset. It plans actions, each for a moment that the view alone decides."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from games.engine.actions import VOTE, Action
from games.engine.commands import Choose, Speak, WriteWill
from games.engine.events import Say, Use, Vote
from games.engine.game import MAX_LINES_A_PHASE, MAX_VOTES_A_PHASE
from games.engine.settings import Skill
from games.seats import SeatMove, Turn

from ..catalog import WEIGHTS
from .memory import Memory


class PlannedAction(NamedTuple):
    """Something to do at time `at`. Its moves are worked out only then."""

    at: float
    name: Hashable  # unique in its phase
    run: Callable[[Turn], Sequence[SeatMove]]
    lapses: float = math.inf  # it is not done after this time


def plain_vote(turn: Turn) -> Action | None:
    """The seat's vote on who goes out, if it has one now."""
    return next((action for action in turn.actions if action.ability == VOTE), None)


class Agent(ABC):
    def __init__(self, player: str, seed: int, weights: Path = WEIGHTS, skill: Skill | None = None) -> None:
        self._player = player
        self._seed = seed
        self._weights = weights
        self._skill = skill
        self._memory: Memory | None = None
        self._planned: list[PlannedAction] = []
        self._planned_for: object = None
        # Actions that came to no move, or raised. After a restart they are only weighed once more.
        self._dropped: set[Hashable] = set()

    @abstractmethod
    def _plan(self, memory: Memory, turn: Turn) -> Iterator[PlannedAction]:
        """It must not go by `turn.now`: a plan stands until the seat sees something new."""

    def due(self, turn: Turn) -> float | None:
        action = self._next(turn)
        return action.at if action else None

    def act(self, turn: Turn) -> Sequence[SeatMove]:
        action = self._next(turn)
        if action is None or action.at > turn.now + 0.01:  # the log rounds times
            return []
        # Dropped before it runs, so that one which raises cannot block those after it.
        self._dropped.add((turn.began, action.name))
        moves = [move for move in action.run(turn) if self._allowed(move, turn)]
        if moves:
            self._dropped.remove((turn.began, action.name))
        return moves

    def _next(self, turn: Turn) -> PlannedAction | None:
        if not (turn.may_speak or turn.actions):
            return None
        memory = self._recall(turn)
        situation = memory, memory.seen, turn.ends, turn.audience, turn.actions
        if situation != self._planned_for:
            self._planned, self._planned_for = [*self._plan(memory, turn)], situation
        waiting = (
            action
            for action in self._planned
            if turn.now <= action.lapses and (turn.began, action.name) not in self._dropped
        )
        return min(waiting, key=lambda action: action.at, default=None)

    def _recall(self, turn: Turn) -> Memory:
        view = turn.view
        if self._memory is None or self._memory.seen > len(view.events):
            self._memory = Memory(self._player, self._seed, view, self._weights, self._skill)
        self._memory.catch_up(view)
        return self._memory

    def _allowed(self, move: SeatMove, turn: Turn) -> bool:
        memory = self._recall(turn)
        match move:
            case Speak():
                present = move.target is None or move.target in memory.history.alive
                return turn.may_speak and present and memory.own_moves[Say] < MAX_LINES_A_PHASE
            case WriteWill():
                return memory.writes_will
            case Choose():
                legal = any(
                    action.ability == move.ability and set(move.targets) <= set(action.targets)
                    for action in turn.actions
                )
                return legal and memory.own_moves[Vote] + memory.own_moves[Use] < MAX_VOTES_A_PHASE
