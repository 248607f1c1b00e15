"""Plays a game without a clock."""

from collections.abc import Mapping
from random import Random

from .engine.commands import Command, Expire
from .engine.game import Game
from .seats import AgentRunner, Seat


def play_out(game: Game, seats: Mapping[str, Seat], rng: Random) -> Game:
    """Deal, unless `game` is dealt already, and play to the end. A seat's illegal move raises `Refused`."""

    def run(command: Command, t: float) -> None:
        for event in game.decide(command, round(t, 3), rng):
            game.apply(event)

    if not game.roles:
        for event in game.deal(rng):
            game.apply(event)
    runner = AgentRunner(seats)
    now = game.log[-1].t
    while game.deadline is not None:
        if up := runner.next_up(game, now):
            now, players = up
            for move in runner.moves(game, players, now):
                run(move, now)
        else:
            now = game.deadline
            run(Expire(game.phase_number), now)
    return game
