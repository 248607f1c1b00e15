"""What results and claims tell an agent about each player."""

from collections.abc import Iterator

from ..grounds import Ground
from ..memory import Memory
from .credibility import CONTESTED, EXCUSABLE, credit


def grounds(memory: Memory, player: str) -> Iterator[Ground]:
    """What can be held against `player` in public, from claims."""
    claims, known = memory.claims, memory.known_roles
    for claimant in claims:
        if any(verdict.player == player and verdict.incriminates for verdict in memory.reported(claimant)):
            if claimant == memory.me:
                yield Ground("my_result")
            elif credit(memory, claimant, known) >= CONTESTED:
                yield Ground("their_result", claimant)
    if player in claims and credit(memory, player, known) <= EXCUSABLE:
        yield Ground("false_claim" if memory.in_play.counts[claims[player]] else "impossible_claim")
