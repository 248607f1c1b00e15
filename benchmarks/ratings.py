"""Whether ratings find the better players: `python -m benchmarks.ratings`.

Each club has 30 people of known skill, who play Mafia under the real rules. Skill helps a player to tell
who is on another side, and not to be suspected. The rating's own model plays no part in who wins. Some come
far more often than others, the stronger half mostly play each other, and some seats go to agents or change
hands.
"""

import argparse
import json
import math
from collections import Counter
from random import Random
from statistics import mean, stdev

from scipy.stats import spearmanr

from games.engine.commands import Choose, Expire, Refused
from games.mafia import Mafia, MafiaSettings
from tipoff.cli.options import whole_number
from tipoff.store import ratings
from tipoff.store.records import Holder, TableRecord

PEOPLE = 30
SETUPS = ("classic", "classic", "sleuth", "mayhem", "chaos")
AGENT_SKILL, AGENT_CHANCE, SUBSTITUTE_CHANCE = -1.0, 0.1, 0.2
INSIGHT, COVER = 1.0, 0.5  # in log odds of a vote, for one standard deviation of skill


def play(people: list[int], skill: list[float], rng: Random) -> tuple[TableRecord, Mafia]:
    """The last of `people` stands by."""
    *seated, substitute = people
    holders = [
        Holder(None if rng.random() < AGENT_CHANCE else user, str(user), f"P{user}") for user in seated
    ]
    settings = MafiaSettings(setup=rng.choice(SETUPS))
    game = Mafia([holder.player for holder in holders], settings)
    for event in game.deal(rng):
        game.apply(event)
    handover = rng.randint(2, 4) if rng.random() < SUBSTITUTE_CHANCE else None
    while not game.end:
        if game.phase_number == handover:
            holders.append(Holder(substitute, str(substitute), rng.choice(game.alive), len(game.log)))
        _play_phase(
            game, {it.player: AGENT_SKILL if it.user is None else skill[it.user] for it in holders}, rng
        )
    return TableRecord("mafia", "simulation", 0, 0, settings, 0, tuple(holders)), game


def _play_phase(game: Mafia, skills: dict[str, float], rng: Random) -> None:
    sides, t = {player: game.role_of(player).side for player in game.alive}, game.began
    commands: list[Choose | Expire] = []
    for player in game.alive:
        insight = INSIGHT * max(0, 1 + skills[player])
        for action in [it for it in game.actions(player) if it.target_count == 1 and it.targets][:1]:
            odds = [
                math.exp(insight * (sides[it] != sides[player]) - COVER * skills[it]) for it in action.targets
            ]
            commands.append(
                Choose(player, action.ability, tuple(rng.choices(action.targets, odds)), game.phase_number)
            )
    for command in (*commands, Expire(game.phase_number)):
        try:
            events = game.decide(command, game.deadline if isinstance(command, Expire) else t, rng)
        except Refused:  # an earlier move has taken its player or its target out
            continue
        for event in events:
            game.apply(event)


def club(games: int, rng: Random) -> dict[str, float]:
    """The rank correlation of each way to order the club with its members' true skill."""
    skill = sorted(rng.gauss(0, 1) for _ in range(PEOPLE))
    keenness = [rng.lognormvariate(0, 0.7) for _ in range(PEOPLE)]
    strengths: dict[ratings.Key, ratings.Strength] = {}
    played, won = Counter(), Counter()
    for _ in range(games):
        strong_night = rng.random() < 0.5
        odds = [it * (3 if (user >= PEOPLE / 2) == strong_night else 1) for user, it in enumerate(keenness)]
        arrivals = sorted(range(PEOPLE), key=lambda user: rng.expovariate(odds[user]))
        record, game = play(arrivals[: rng.randint(5, 12) + 1], skill, rng)
        if game.counts and (table := ratings.entrants(record, game)):
            strengths |= ratings.rate(table, ratings.setup_of(record), strengths)
            played.update(it.key for it in table)
            won.update(it.key for it in table if it.won)
    users = [user for user in range(PEOPLE) if played[user]]
    usual = won.total() / played.total()
    orders = {
        "rating": [strengths[user].mean for user in users],
        "wins": [won[user] for user in users],
        "win_rate": [won[user] / played[user] for user in users],
        "smoothed_win_rate": [(won[user] + 10 * usual) / (played[user] + 10) for user in users],
    }
    return {name: float(spearmanr(order, [skill[it] for it in users])[0]) for name, order in orders.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=whole_number(10, 10**5), default=100, help="in each club")
    parser.add_argument("--clubs", type=whole_number(2, 10**4), default=100)
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    clubs = [club(args.games, Random(args.seed + number)) for number in range(args.clubs)]
    figures = {}
    for name in clubs[0]:
        behind = [it["rating"] - it[name] for it in clubs]
        error = 1.96 * stdev(behind) / math.sqrt(len(clubs))
        figures[name] = {
            "correlation": mean(it[name] for it in clubs),
            "behind": mean(behind),
            "error": error,
        }
    if args.json:
        print(json.dumps(figures))
        return
    for name, it in figures.items():
        print(
            f"{name:20}{it['correlation']:6.2f}   behind the rating by {it['behind']:.3f} ± {it['error']:.3f}"
        )


if __name__ == "__main__":
    main()
