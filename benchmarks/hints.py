"""How long a hint takes: `python -m benchmarks.hints`. CPU time on one thread, over made-up games."""

import argparse
import json
import time
from random import Random
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace
from threadpoolctl import threadpool_limits

from detectors import catalog
from detectors.interface import Detector
from games.engine.events import Say
from games.engine.transcript import Transcript
from games.engine.views import public_view
from games.mafia import Mafia
from tests.detectors.made_up import played

STEP = 10  # events between hints, as a host refreshes them every few seconds
MOMENTS = 40  # in each game, at which the other viewers and a fresh detector are timed too


class Size(NamedTuple):
    players: int
    setup: str
    turns: int  # to speak, that each player has in a phase
    limit_ms: int  # at p95


SIZES = (
    Size(10, "classic", 5, 10),
    Size(10, "intrigue", 5, 10),
    Size(20, "intrigue", 30, 100),
    Size(20, "chaos", 30, 100),
)
COLUMNS = {
    "players": "players",
    "setup": "setup",
    "most_lines": "lines",
    "first_p95_ms": "first viewer p95",
    "limit_ms": "limit",
    "first_most_ms": "slowest",
    "next_p95_ms": "next viewer p95",
    "fresh_p95_ms": "from the start p95",
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3, help="for each size of table")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    with threadpool_limits(1):
        catalog.rank(played())  # loads the weights
        results = [measure(size, args.games) for size in SIZES]
    if args.json:
        print(json.dumps(results))
    else:
        for row in (COLUMNS, *results):
            print("  ".join(f"{row[key]:>{max(8, len(title))}}" for key, title in COLUMNS.items()))
    return any(float(it["first_p95_ms"]) > size.limit_ms for it, size in zip(results, SIZES, strict=True))


def measure(size: Size, games: int) -> dict[str, float | str]:
    """In milliseconds. The first viewer pays for reading what is new, and the next ones share that."""
    first, following, fresh, most_lines = [], [], [], 0
    detector = catalog.load()
    for seed in range(games):
        record = played("mafia", size.players, seed, size.turns, setup=size.setup)
        record = _all_lines_different(record if size.setup == "classic" else _with_claims(record, seed), seed)
        most_lines = max(most_lines, len(public_view(record).lines))
        ends = range(size.players + STEP, len(record.events), STEP)
        for number, end in enumerate(ends):
            so_far = replace(record, events=record.events[:end])
            viewer, *others = so_far.alive
            first.append(_timed(detector, so_far, viewer))
            if number % max(1, len(ends) // MOMENTS) == 0:
                following += [_timed(detector, so_far, other) for other in others]
                fresh.append(_timed(catalog.load.__wrapped__(), so_far, viewer))
    return {
        "players": size.players,
        "setup": size.setup,
        "most_lines": most_lines,
        "limit_ms": size.limit_ms,
        "first_p95_ms": _percentile(first, 95),
        "first_most_ms": _percentile(first, 100),
        "next_p95_ms": _percentile(following, 95),
        "fresh_p95_ms": _percentile(fresh, 95),
    }


def _with_claims(record: Transcript, seed: int) -> Transcript:
    """Early on everyone claims a role, the mafia falsely, and each claimed detective reports now and then."""
    rng, roles = Random(seed), {player: Mafia.role(role) for player, role in (record.roles or {}).items()}
    town = [role.id for role in roles.values() if role.honest]
    claims = {it: role.id if role.honest else rng.choice(["detective", *town]) for it, role in roles.items()}
    claims[min(record.true_team)] = "detective"
    unsaid, events = set(claims), []
    for event in record.events:
        if isinstance(event, Say) and event.audience is None and rng.random() < 0.2:
            if event.player in unsaid:
                unsaid.remove(event.player)
                event = replace(event, text=f"I am the {claims[event.player]}.")
            elif claims[event.player] == "detective":
                result = rng.choice(["mafia", "innocent", "innocent"])
                event = replace(event, text=f"I checked {rng.choice(record.players)}: {result}.")
        events.append(event)
    return replace(record, events=tuple(events))


def _all_lines_different(record: Transcript, seed: int) -> Transcript:
    """People seldom repeat themselves, so no line may come from a cache the first time."""
    mark = f"{len(record.events)}x{seed}"
    events = (
        replace(event, text=f"{event.text} {mark}x{number}") if isinstance(event, Say) else event
        for number, event in enumerate(record.events)
    )
    return replace(record, events=tuple(events))


def _timed(detector: Detector, record: Transcript, viewer: str) -> float:
    began = time.process_time()
    detector.rank(public_view(record, viewer))
    return 1000 * (time.process_time() - began)


def _percentile(times: list[float], percent: int) -> float:
    return round(float(np.percentile(times, percent)), 1)


if __name__ == "__main__":
    raise SystemExit(main())
