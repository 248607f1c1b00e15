"""Seats that play by themselves. The live host and the simulator drive them through the same `Bench`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Protocol

from .commands import Cast, Move
from .rules import Game
from .transcript import Transcript
from .views import seat_view

REST_SECONDS = 1.0  # between two turns of one seat, so that a seat which does nothing cannot spin


class Turn:
    """All that a seat knows and may do at one moment."""

    def __init__(self, game: Game, player: str, now: float) -> None:
        self.player = player
        self.now = now
        self.phase = game.phase
        self.began = game.began
        self.ends = game.deadline or now
        self.may_speak = game.may_speak(player) and player not in game.muted
        self.targets = game.targets(player)
        self.ability = game.ability(player)  # what a `Cast` does tonight
        self.voted = player in game.votes
        self.__game = game

    @cached_property
    def view(self) -> Transcript:
        return seat_view(self.__game.record(), self.player)


class Seat(Protocol):
    def due(self, turn: Turn) -> float | None:
        """When to act next if nothing else happens; `None` for not in this phase.

        It is asked again after every event, so it must be cheap, and asking must not put the moment off.
        A time that has passed means now.
        """

    def act(self, turn: Turn) -> Sequence[Move]: ...


@dataclass
class RandomSeat:
    """Says nothing, and always votes evenly among its legal targets."""

    rng: Random

    def due(self, turn: Turn) -> float | None:
        return turn.began if turn.targets and not turn.voted else None

    def act(self, turn: Turn) -> Sequence[Move]:
        return [Cast(turn.player, self.rng.choice(turn.targets))]


class Bench:
    """The self-playing seats of one game."""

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
            if player in self.seats and (due := self.seats[player].due(Turn(game, player, now))) is not None
        }
        first = min(moments.values(), default=game.deadline)
        if first >= game.deadline:
            return None
        return first, [player for player, moment in moments.items() if moment == first]

    def moves(self, game: Game, players: Sequence[str], now: float) -> Iterator[Move]:
        """Lazy, so that each seat sees what the one before it did."""
        phase_number = game.phase_number
        for player in players:
            if player in game.alive and player in self.seats and game.phase_number == phase_number:
                self._rested[player] = now + REST_SECONDS
                for move in self.seats[player].act(Turn(game, player, now)):
                    if game.phase_number == phase_number:  # a majority can end the day at any move
                        yield replace(move, phase_number=phase_number)
