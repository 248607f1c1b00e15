"""How far a seat believes what another has claimed."""

from collections.abc import Mapping

from ..memory import PublicMemory

TRUSTED, UNCHECKABLE, CONTESTED, EXCUSABLE = 0.8, 0.6, 0.4, 0.25


def credit(memory: PublicMemory, claimant: str, known: Mapping[str, str]) -> float:
    """From 0 for a liar to 1. `known` has the ids of the roles that the judging seat is sure of."""
    claims = memory.claims
    role = claims[claimant]
    if claimant in known:
        return float(known[claimant] == role)
    belief = UNCHECKABLE
    if not memory.in_play.is_secret:
        free = memory.in_play.counts[role] - list(known.values()).count(role)
        rivals = sum(its == role and other not in known for other, its in claims.items())
        belief = 0 if free <= 0 else TRUSTED if rivals <= free else CONTESTED
    return belief
