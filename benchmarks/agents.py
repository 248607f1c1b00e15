"""What agents cost: `python -m benchmarks.agents`. CPU time for each move, with all thinking between."""

import argparse
import json
import time
from collections.abc import Callable
from random import Random
from typing import Any

from detectors.agents import make_agent
from games.aliases import ALIASES
from games.catalog import GAMES
from games.engine.events import Say, Vote
from games.seats import RandomSeat, Seat
from games.simulation import play_out

TABLES = (("pirate", 4, "basic"), ("mafia", 7, "classic"), ("mafia", 20, "intrigue"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5, help="for each table")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    results: list[dict[str, Any]] = []
    for game, players, setup in TABLES:
        agents = ms_a_move(game, players, setup, args.games, make_agent)
        random = ms_a_move(game, players, setup, args.games, lambda _, seed: RandomSeat(Random(seed)))
        results.append({"game": game, "players": players, "move_ms": agents, "times_random": agents / random})
    if args.json:
        print(json.dumps(results))
        return
    for it in results:
        print(
            "{game:6} {players:2} players  {move_ms:5.1f} ms  {times_random:4.0f}x a random vote".format(**it)
        )


def ms_a_move(game: str, size: int, setup: str, games: int, seat: Callable[[str, int], Seat]) -> float:
    players, rules = ALIASES[:size], GAMES[game]
    moves, start = 0, time.process_time()
    for seed in range(games):
        seats = {player: seat(player, seed * size + place) for place, player in enumerate(players)}
        played = play_out(rules(players, rules.settings_type().with_setup(setup)), seats, Random(seed))
        moves += sum(isinstance(event, Say | Vote) for event in played.log)
    return 1000 * (time.process_time() - start) / moves


if __name__ == "__main__":
    main()
