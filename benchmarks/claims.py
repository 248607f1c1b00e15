"""What reading claims costs: `python -m benchmarks.claims`. CPU time for a line that is heard once."""

import argparse
import json
import time

from detectors.speech.claims.reader import ClaimReader
from games.aliases import ALIASES
from games.engine.events import Say

PLAYERS = tuple(ALIASES[:10])
_CHAT = "honestly i think {name} has been way too quiet today, {number} lines so far. "
_CLAIM = "ok im the cop, n1 {name} town, and that makes {number} of us. "
KINDS = {
    "chat": _CHAT,
    "claim": _CLAIM,
    "chat_4000": _CHAT * (4000 // len(_CHAT)),
    "claims_1000": _CLAIM * (1000 // len(_CLAIM)),
    "claims_4000": _CLAIM * (4000 // len(_CLAIM)),
}
CHARACTERS = 200_000  # of each kind


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    results = {kind: microseconds_a_line(pattern) for kind, pattern in KINDS.items()}
    if args.json:
        print(json.dumps(results))
        return
    for kind, cost in results.items():
        print(f"{kind:12} {cost:8,.0f} µs")


def microseconds_a_line(pattern: str) -> float:
    """No two lines are the same, so that none comes from the name matcher's cache."""
    lines = [
        Say(t=number, player=PLAYERS[0], text=pattern.format(name=PLAYERS[1 + number % 9], number=number))
        for number in range(CHARACTERS // len(pattern))
    ]
    reader = ClaimReader(PLAYERS)
    start = time.process_time()
    for line in lines:
        reader.add(line)
    return 1e6 * (time.process_time() - start) / len(lines)


if __name__ == "__main__":
    main()
