"""Seats that play by themselves. The live host and the simulator drive them through an `AgentRunner`."""

from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Protocol

from .engine.actions import Action
from .engine.commands import Choose, Move, WriteWill
from .engine.events import Handover, Phase
from .engine.game import Game
from .engine.transcript import Transcript

SeatMove = Move | WriteWill
REST_SECONDS = 1.0  # between two turns of one seat, so that a seat which does nothing cannot spin


class Turn:
    """All that a seat knows and may do at one moment."""

    def __init__(self, game: Game, player: str, now: float, agents: Container[str] | None = None) -> None:
        """`agents` has the seats that play by themselves, unless all do."""
        self.player = player
        self.now = now
        self.phase = game.phase_spec
        self.began = game.began
        self.ends = game.deadline or now
        self.audience = () if player in game.muted else game.audience(player)  # None is everyone
        self.actions = game.actions(player)
        self.__game = game
        self.__agents = agents

    @property
    def view(self) -> Transcript:
        return self.__game.view(self.player)

    @property
    def newcomers(self) -> set[str]:
        """The people who have not yet had a whole day to speak. A seat is told no more of who is a person."""
        game, agents = self.__game, self.__agents
        people = set() if agents is None else {player for player in game.alive if player not in agents}
        seated_since: set[str] = set()
        day_has_ended = False
        for event in reversed(game.log if people else ()):
            if isinstance(event, Handover) and event.to == "person":
                seated_since.add(event.player)
            elif isinstance(event, Phase) and not event.runoff:
                if event.phase == game.talk_phase and day_has_ended:
                    return people & seated_since
                day_has_ended = True
        return people

    @property
    def may_speak(self) -> bool:
        return self.audience != ()

    @property
    def open_actions(self) -> list[Action]:
        """Those that wait for a choice. Making the phase's standing choice closes all that it replaces."""
        waiting = [action for action in self.actions if action.chosen is None]
        if waiting and any(action.chosen is not None and not action.instant for action in self.actions):
            return [action for action in waiting if action.instant]
        return waiting


class Seat(Protocol):
    def due(self, turn: Turn) -> float | None:
        """When to act next if nothing else happens; `None` for not in this phase.

        It is asked again after every event, so it must be cheap, and asking must not put the moment off.
        A time that has passed means now.
        """

    def act(self, turn: Turn) -> Sequence[SeatMove]: ...


@dataclass
class RandomSeat:
    """Says nothing, and always takes its actions, evenly among them and among their legal targets."""

    rng: Random

    def due(self, turn: Turn) -> float | None:
        return turn.began if turn.open_actions else None

    def act(self, turn: Turn) -> Sequence[Move]:
        if not (actions := turn.open_actions):
            return []
        action = self.rng.choice(actions) if actions[1:] else actions[0]
        targets = self.rng.sample(action.targets, action.target_count)
        return [Choose(turn.player, action.ability, tuple(targets))]


class AgentRunner:
    """Asks the self-playing seats of one game when they want to act, and for their moves."""

    def __init__(self, seats: Mapping[str, Seat]) -> None:
        self.seats = seats
        self._rested: dict[str, float] = {}

    def next_up(self, game: Game, now: float) -> tuple[float, list[str]] | None:
        """The next moment before the deadline at which seats want to act, and which seats."""
        if game.end or game.deadline is None or game.paused_with is not None:
            return None
        moments = {
            player: max(due, now, self._rested.get(player, 0))
            for player in game.alive
            if player in self.seats
            and (due := self.seats[player].due(self._turn(game, player, now))) is not None
        }
        first = min(moments.values(), default=game.deadline)
        if first >= game.deadline:
            return None
        return first, [player for player, moment in moments.items() if moment == first]

    def moves(self, game: Game, players: Sequence[str], now: float) -> Iterator[SeatMove]:
        """Lazy, so that each seat sees what the one before it did."""
        phase_number = game.phase_number
        for player in players:
            if player in game.alive and player in self.seats and game.phase_number == phase_number:
                self._rested[player] = now + REST_SECONDS
                for move in self.seats[player].act(self._turn(game, player, now)):
                    if game.phase_number == phase_number:  # a majority can end the day at any move
                        yield (
                            move if isinstance(move, WriteWill) else replace(move, phase_number=phase_number)
                        )

    def _turn(self, game: Game, player: str, now: float) -> Turn:
        return Turn(game, player, now, self.seats)
