"""How often each side wins under each named setup, in simulated games."""

import argparse
import json
from collections import Counter
from random import Random

from tqdm import tqdm

from games.mafia import Mafia, MafiaSettings, setups
from tipoff.cli.simulate import play


def winners(setup: str, size: int, games: int, seats: str, seed: int) -> Counter[str]:
    settings = MafiaSettings(agents=True, setup=setup)
    played = (play(Mafia, size, settings, seats, Random(f"{seed}:{number}")) for number in range(games))
    return Counter(game.end.winner for game in played if game.end)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--setups", nargs="+", default=setups.NAMES)
    parser.add_argument("--sizes", nargs="+", type=int, default=[4, 6, 7, 9, 11, 12, 16, 20])
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seats", choices=("random", "agents"), default="agents")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    for setup, size in tqdm([(setup, size) for setup in args.setups for size in args.sizes], disable=None):
        won = winners(setup, size, args.games, args.seats, args.seed)
        tqdm.write(json.dumps({"setup": setup, "players": size, "winners": dict(won.most_common())}))


if __name__ == "__main__":
    main()
