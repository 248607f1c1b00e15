"""`tipoff simulate`: many games without a clock."""

import argparse
import json
from collections import Counter
from pathlib import Path
from random import Random

from tqdm import tqdm

from detectors import catalog
from games.aliases import ALIASES
from games.catalog import GAMES
from games.engine.commands import Refused
from games.engine.events import ABANDONED
from games.engine.game import Game
from games.engine.settings import Settings
from games.seats import RandomSeat, Seat
from games.simulation import play_out

from ..presentation.exports import export
from ..store.records import Holder, StoredGame, TableRecord
from .options import USUAL_SKILL, add_json, add_replace, add_table, whole_number
from .private_files import write_new

MAX_GAMES = 10_000_000


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", type=str.lower, choices=GAMES)
    add_table(parser)
    parser.add_argument(
        "--games", type=whole_number(1, MAX_GAMES), default=100, metavar="N", help="default: 100"
    )
    parser.add_argument(
        "--seats", type=str.lower, choices=("random", "agents"), default="agents", help="default: agents"
    )
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="the same seed plays the same games")
    parser.add_argument("--out", type=Path, metavar="DIR", help="write each game's full export here")
    add_replace(parser)
    add_json(parser)


def run(args: argparse.Namespace) -> None:
    rules = GAMES[args.game]
    settings = rules.settings_type(agents=True, skill=args.skill or USUAL_SKILL)
    settings = settings.with_setup(args.setup or rules.setups[0])
    size = max(rules.usual_size, rules.smallest_table(settings)) if args.players is None else args.players
    if size not in rules.sizes:
        raise Refused("table_size", least=rules.sizes[0], most=rules.sizes[-1], count=size)
    winners: Counter[str] = Counter()
    for number in tqdm(range(1, args.games + 1), unit="game", delay=1, disable=None):
        game = play(rules, size, settings, args.seats, Random(f"{args.seed}:{number}"))
        winners[game.end.winner if game.end else ABANDONED] += 1
        if args.out:  # a file that differs is another run's, so going on would mix the two
            _write(game, number, args.out, args.replace)
    honest_sides = {role.side.id for role in rules.all_roles.values() if role.honest}
    rate = sum(winners[side] for side in honest_sides) / args.games
    if args.json:
        print(json.dumps({"games": args.games, "honest_win_rate": rate, "winners": winners}))
    else:
        seats = f"{size} agents" if args.seats == "agents" else f"{size} random seats"
        print(f"Simulated games of {seats}: {args.games:,}. The honest side won {rate:.1%}.")


def play(rules: type[Game], size: int, settings: Settings, seats: str, rng: Random) -> Game:
    players = rng.sample(ALIASES, size)
    table: dict[str, Seat] = {player: RandomSeat(rng) for player in players}
    if seats == "agents":
        from detectors.agents import make_agent

        table = {player: make_agent(player, rng.getrandbits(32)) for player in players}
    return play_out(rules(players, settings), table, rng)


def _write(game: Game, number: int, folder: Path, replace: bool) -> None:
    members = tuple(Holder(None, player, player) for player in game.players)
    record = TableRecord(game.name, "simulation", 0, 0, game.settings, 0, members)
    name, data = export(StoredGame(number, record, game.log), "jsonl", catalog.WEIGHTS)
    write_new(folder / name, data, replace=replace)
