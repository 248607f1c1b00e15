"""What results and claims tell an agent about each player."""

from collections import defaultdict
from collections.abc import Iterator

from games.engine.actions import Purpose
from games.mafia.roles import ROLES, MafiaRole

from ..grounds import Ground
from ..memory import Memory
from . import traits
from .credibility import CONTESTED, EXCUSABLE, credit

# In log odds, as in `beliefs`.
ALLY = 6.0
CONFIRMED = 9.0
LOVER = 20.0  # above any evidence, as the seat would die too
QUARRY = 4.0
LIAR = 2.2
CLAIMANT = 6.0
# What multiplies the weight of a result.
OWN_RESULT = 1.3
REPORTED_BAD = 1.3
REPORTED_GOOD = 0.5
STRONGEST_REPORT = 3.5


def leanings(memory: Memory) -> dict[str, float]:
    known = memory.known_roles
    leaning: defaultdict[str, float] = defaultdict(float)
    for player, claimed in memory.claims.items():
        belief = credit(memory, player, known)
        leaning[player] += _for_claiming(ROLES[claimed], belief)
        for verdict in memory.reported(player):
            weight = verdict.weight * (REPORTED_BAD if verdict.weight > 0 else REPORTED_GOOD)
            leaning[verdict.player] += belief * min(weight, STRONGEST_REPORT)
    if not memory.lies:  # a liar does not act on what its story leaves out
        for verdict in memory.results:
            leaning[verdict.player] += OWN_RESULT * verdict.weight
    for ally in memory.allies:
        leaning[ally] -= ALLY
    for player, role in memory.confirmed.items():
        leaning[player] += CONFIRMED if traits.is_threat(ROLES[role]) else -CONFIRMED
    for lover in memory.lovers:
        leaning[lover] -= LOVER
    if memory.quarry:
        leaning[memory.quarry] += QUARRY
    return leaning


def _for_claiming(role: MafiaRole, belief: float) -> float:
    if traits.is_threat(role):
        return LIAR
    if belief < CONTESTED:
        return LIAR * (1 - belief / CONTESTED)
    return -CLAIMANT * (belief - 0.5) if role.honest else -belief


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


def likely_role(memory: Memory, player: str) -> tuple[MafiaRole, float] | None:
    """The role that `player` seems to have, and how far this seat believes it, whatever it pretends."""
    known = memory.known_roles | memory.found_roles | {memory.me: memory.role.id}
    if player in known:
        return memory.in_play.named(known[player])[0], 1
    if player in memory.claims:
        return memory.in_play.named(memory.claims[player])[0], credit(memory, player, known)
    return None


def worth(memory: Memory, player: str) -> float:
    """How much the town would lose with `player`: from 0, for one of whom nothing is known, to 3."""
    if (likely := likely_role(memory, player)) is None:
        return 0
    role, belief = likely
    if not role.honest or traits.is_plain(role):
        return 0
    acts = any(power.ability.phases for power in role.powers)
    return belief * (3 if role.has(Purpose.LEARN) else 2 if acts else 1)
