"""What it says about a player that they never spoke."""

import math
from collections import Counter
from collections.abc import Sequence

from games.engine.events import Out, Phase, Say
from games.engine.transcript import Transcript
from games.engine.views import public_view


def log_odds(records: Sequence[Transcript]) -> float:
    """Of being a deceiver, for the silent against the speakers.

    The paper calls every silent player a bystander. But many of those died before they could speak, and a
    live detector with that rule would clear any mafioso who kept quiet. So this counts the living, at the
    end of each day.
    """
    counts: Counter[tuple[bool, bool]] = Counter()
    for record in records:
        alive, spoke, team = set(record.roles or ()), set(), record.true_team
        for event in public_view(record).events:
            if isinstance(event, Say):
                spoke.add(event.player)
            elif isinstance(event, Out):
                alive.discard(event.player)
            elif isinstance(event, Phase) and spoke and event.phase != record.rules.talk_phase:
                counts.update((player in spoke, player in team) for player in alive)
    if not any(spoke for spoke, _ in counts) or all(spoke for spoke, _ in counts):
        return 0.0
    silent, speakers = ((counts[spoke, True] + 1) / (counts[spoke, False] + 1) for spoke in (False, True))
    return math.log(silent / speakers)
