"""How long a hint takes: `python -m benchmarks.hints`. CPU time on one thread, over made-up games."""

import argparse
import json
import time

import numpy as np
from msgspec.structs import replace
from threadpoolctl import threadpool_limits

from detectors import catalog
from detectors.interface import Detector
from games.engine.events import Say
from games.engine.transcript import Transcript
from games.engine.views import public_view
from tests.detectors.made_up import played

# Players, turns to speak that each has in a phase, and the most that a hint may take at p95.
TABLES = ((10, 5, 50), (20, 5, 200), (20, 50, None))
MOMENTS = 25  # in each game


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3, help="for each size of table")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    with threadpool_limits(1):
        results = [measure(*table, args.games) for table in TABLES]
    if args.json:
        print(json.dumps(results))
    else:
        print("players  lines  first viewer p95  limit  next viewer p95  whole table, unshared / shared")
        for it in results:
            print(
                f"{it['players']:7}  {it['most_lines']:5}  {it['first_p95_ms']:13.1f} ms"
                f"  {it['limit_ms'] or '':>5}  {it['next_p95_ms']:12.1f} ms  {it['sharing_speedup']:29.1f}x"
            )
    return any(it["limit_ms"] and it["first_p95_ms"] > it["limit_ms"] for it in results)


def measure(players: int, turns: int, limit_ms: int | None, games: int) -> dict[str, float | None]:
    """The baseline ranks for each viewer with a detector of their own, which shares nothing but line tags."""
    first, following, unshared, most_lines = [], [], 0.0, 0
    detector = catalog.load()
    for seed in range(games):
        record = _all_lines_different(played("mafia", players, seed, turns), f"{turns}x{seed}")
        most_lines = max(most_lines, len(public_view(record).lines))
        for end in np.linspace(players, len(record.events) - 1, MOMENTS, dtype=int):
            so_far = replace(record, events=record.events[:end])
            times = [_timed(detector, so_far, viewer) for viewer in so_far.alive]
            first.append(times[0])
            following += times[1:]
            unshared += _timed(catalog.load.__wrapped__(), so_far, so_far.alive[0]) * len(times)
    return {
        "players": players,
        "most_lines": most_lines,
        "limit_ms": limit_ms,
        "first_p95_ms": float(np.percentile(first, 95)),
        "next_p95_ms": float(np.percentile(following, 95)),
        "sharing_speedup": unshared / (sum(first) + sum(following)),
    }


def _all_lines_different(record: Transcript, mark: str) -> Transcript:
    """People seldom repeat themselves, so no line may come from the tagger's cache the first time."""
    events = (
        replace(event, text=f"{event.text} {mark}x{number}") if isinstance(event, Say) else event
        for number, event in enumerate(record.events)
    )
    return replace(record, events=tuple(events))


def _timed(detector: Detector, record: Transcript, viewer: str) -> float:
    began = time.process_time()
    detector.rank(public_view(record, viewer))
    return 1000 * (time.process_time() - began)


if __name__ == "__main__":
    raise SystemExit(main())
