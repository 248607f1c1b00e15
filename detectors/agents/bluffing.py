"""The role, night results and allies that a lying agent pretends to have."""

from collections.abc import Set
from typing import NamedTuple

from games.mafia.roles import ROLES

from ..speech.claims import CLAIMABLE, Result
from .memory import Memory

BLUFF_RATE = 0.6  # the share of liars who pretend to a role, at least when in danger
BOLD_RATE = 0.25  # the share who also volunteer it, contest its holder and frame others
FRAME_RATE = 0.4  # of a bold liar's nights


class Account(NamedTuple):
    """What a seat would tell the table about itself."""

    role: str
    results: dict[str, Result]  # by target
    allies: Set[str]


def invent(memory: Memory) -> Account:
    """An account that an honest seat could have had."""
    draw = memory.rng("bluff").random()
    bold = draw < BOLD_RATE
    role = memory.claims.roles.get(memory.me) or (_role(memory, bold) if draw < BLUFF_RATE else "bystander")
    # A careful liar makes up results only once its claim obliges it to.
    results = _results(memory, role, bold) if bold or memory.me in memory.claims.roles else {}
    return Account(role, results, _masons(memory) if bold and role == "mason" else set())


def _role(memory: Memory, bold: bool) -> str:
    claims = memory.claims
    for claimant in memory.others:
        result = claims.results.get(claimant, {}).get(memory.me)
        if result and result.guilty and ROLES[claims.roles[claimant]].honest:
            return claims.roles[claimant]  # the way to answer an exposure is to contest the claim
    taken = {out.role for out in memory.history.outs}
    roles = [role for role in CLAIMABLE if ROLES[role].honest and claims.possible(role)]
    memory.rng("cover").shuffle(roles)
    if not bold:
        taken.update(claims.roles.values())
        roles = [role for role in roles if ROLES[role].may_be_seen_visiting]
    return next((role for role in roles if role not in taken), "bystander")


def _results(memory: Memory, role: str, bold: bool) -> dict[str, Result]:
    """At most one for each night so far."""
    ability = next((power.ability.id for power in ROLES[role].powers), None)
    outs = memory.history.outs
    results: dict[str, Result] = {}
    for dawn in memory.history.dawns:
        rng = memory.rng("result", dawn)
        ruled_out = {memory.me, *results, *(out.player for out in outs if out.t <= dawn)}
        targets = [player for player in memory.history.players if player not in ruled_out]
        if not targets:
            break
        target = rng.choice(targets)
        guilty = bold and target not in memory.team and rng.random() < FRAME_RATE
        victims = [out.player for out in outs if out.by == "night" and out.t == dawn]
        if ability == "investigate":
            results[target] = Result(target, guilty)
        elif ability in ("track", "watch") and guilty and victims:
            results[target] = Result(target, True, victims[0])
    # None may go back on what this seat has said today.
    return {
        target: result
        for target, result in results.items()
        if target not in (memory.vouched if result.guilty else memory.accused)
    }


def _masons(memory: Memory) -> set[str]:
    """A teammate will not deny being one. A liar who has none must risk it with anyone."""
    others = [player for player in memory.history.players if player != memory.me]
    partners = [player for player in others if player in memory.team] or others
    return {memory.rng("mason").choice(partners)} - memory.accused
