"""How well agents play `sleuth` at 9 seats: `python -m benchmarks.strength [TOWN:MAFIA ...]`.

A side is a level of skill, or `released` for the agents of 0.1.1. `expert+lurker` is experts with one
scripted seat, which on the town's side is a bystander. Every match plays the same deals.
"""

import argparse
import json
import math
from collections import Counter
from random import Random
from typing import Any, get_args

from tqdm import tqdm

from detectors.agents import make_agent
from detectors.history import History
from games.aliases import ALIASES
from games.engine.events import Vote
from games.engine.settings import Skill
from games.mafia import Mafia, MafiaSettings
from games.mafia.roles import PLAIN_TOWN, TOWN
from games.seats import Seat
from games.simulation import play_out

from .released import ReleasedSeat, ReleasedTable, released_code
from .scripted import SCRIPTS, ScriptedSeat

SETUP, SIZE = "sleuth", 9
RELEASED = "released"
_SKILLS: dict[str, Skill] = {skill: skill for skill in get_args(Skill)}
MATCHES = (
    *("released:released", "expert:released", "released:expert", "expert:expert"),
    *(f"expert+{script}:expert" for script in SCRIPTS),
    *(f"expert:expert+{script}" for script in SCRIPTS),
    *("beginner:expert", "casual:expert", "expert:beginner", "expert:casual"),
)


def play(match: str, rng: Random) -> Mafia:
    game = Mafia(rng.sample(ALIASES, SIZE), MafiaSettings(agents=True, setup=SETUP))
    for event in game.deal(rng):
        game.apply(event)
    released = ReleasedTable(game) if RELEASED in match else None
    seeds = {player: rng.getrandbits(32) for player in game.players}
    seats: dict[str, Seat] = {}
    for deceives, side in enumerate(match.split(":")):
        level, _, script = side.partition("+")
        players = [player for player in game.players if game.role_of(player).deceives == deceives]
        for player in players:
            if released and level == RELEASED:
                seats[player] = ReleasedSeat(released, player, seeds[player])
            else:
                seats[player] = make_agent(player, seeds[player], skill=_SKILLS[level])
        if script:
            player = next(it for it in players if deceives or game.role_of(it) is PLAIN_TOWN)
            seats[player] = ScriptedSeat(script, game, player, seeds[player])
    play_out(game, seats, rng)
    return game


def votes_beside_a_proven_detective(game: Mafia) -> Counter[bool]:
    """The town's votes, against a living detective or not, once one whom they exposed is revealed."""
    (detective,) = (player for player, role in game.roles.items() if role == "detective")
    history, votes = History(game.record()), Counter[bool]()
    for event in game.log:
        history.add(event)
        if isinstance(event, Vote) and event.audience is None and event.player != detective:
            reports = history.claims[detective].reports if detective in history.claims else ()
            is_proven = any(report.guilty and history.revealed.get(report.target) for report in reports)
            if is_proven and detective in history.alive and game.role_of(event.player).honest:
                votes[event.target == detective] += 1
    return votes


def measure(match: str, games: int, seed: int) -> dict[str, Any]:
    won, votes = 0, Counter[bool]()
    for number in tqdm(range(games), match, leave=False, disable=None):
        game = play(match, Random(f"{seed}:{number}"))
        won += game.end is not None and game.end.winner == TOWN.id
        votes += votes_beside_a_proven_detective(game)
    rate = won / games
    return {
        "match": match,
        "games": games,
        "town_wins": round(rate, 3),
        "plus_minus": round(1.96 * math.sqrt(rate * (1 - rate) / games), 3),
        "votes_against_proven": votes[True],
        "votes_beside_proven": votes.total(),
    }


def _match(text: str) -> str:
    sides = [side.partition("+") for side in text.split(":")]
    if len(sides) != 2 or any(
        it[0] not in (RELEASED, *_SKILLS) or it[2] not in ("", *SCRIPTS) for it in sides
    ):
        raise argparse.ArgumentTypeError(f"a match looks like {MATCHES[1]} or {MATCHES[4]}")
    return text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("matches", nargs="*", type=_match, default=list(MATCHES), metavar="TOWN:MAFIA")
    parser.add_argument("--games", type=int, default=300, help="for each match")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    with released_code():
        for match in args.matches:
            print(json.dumps(measure(match, args.games, args.seed)), flush=True)


if __name__ == "__main__":
    main()
