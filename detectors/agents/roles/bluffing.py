"""The role, night results and allies that a lying agent pretends to have."""

from collections.abc import Iterator, Sequence, Set
from random import Random
from typing import NamedTuple

from games.engine.actions import Purpose
from games.engine.events import Finding
from games.mafia.ability import Ability
from games.mafia.roles import PLAIN_TOWN, ROLES, MafiaRole

from ..memory import Memory
from . import traits

BLUFF_RATE = 0.6  # the share of liars who pretend to a role, at least when in danger
BOLD_RATE = 0.25  # the share who also volunteer it, contest its holder and frame others
FRAME_RATE = 0.4  # of a bold liar's nights


class Account(NamedTuple):
    """What a seat would tell the table about itself."""

    role: str  # an id
    findings: Sequence[Finding]
    allies: Set[str]


def invent(memory: Memory) -> Account:
    """An account that an honest seat could have had."""
    draw = memory.rng("bluff").random()
    bold = draw < BOLD_RATE and not memory.lies_low
    claimed = memory.claims.get(memory.me)
    role = claimed or _own_job(memory) or (_cover(memory, bold) if draw < BLUFF_RATE else PLAIN_TOWN.id)
    # A careful liar makes up results only once its claim obliges it to.
    findings = list(_findings(memory, role, bold)) if bold or claimed else []
    return Account(role, findings, _partners(memory) if bold and ROLES[role].knows_team else set())


def _own_job(memory: Memory) -> str | None:
    """The role that its team takes it for, if it talks at night with honest players."""
    team = memory.role.team
    return next((role.id for role in memory.in_play.all if team and role.honest and role.team == team), None)


def _cover(memory: Memory, bold: bool) -> str:
    for claimant in memory.others:
        exposed = any(it.player == memory.me and it.incriminates for it in memory.reported(claimant))
        if exposed and _could_claim(memory, ROLES[memory.claims[claimant]]):
            return memory.claims[claimant]  # the way to answer an exposure is to contest the claim
    roles = [ROLES[role] for role in memory.in_play.counts]
    memory.rng("cover").shuffle(roles)
    for role in roles:
        is_safe = role.may_be_seen_visiting and role.id not in memory.claims.values()
        if (bold or is_safe) and _could_claim(memory, role):
            return role.id
    return PLAIN_TOWN.id


def _could_claim(memory: Memory, role: MafiaRole) -> bool:
    """Whether the table could believe it, and no teammate has claimed it."""
    if not role.honest or traits.is_plain(role) or role.has(Purpose.REVEAL):
        return False
    if any(memory.claims.get(teammate) == role.id for teammate in memory.team):
        return False
    return any(other.id == role.id for other in memory.in_play.remaining)


def _findings(memory: Memory, role: str, bold: bool) -> Iterator[Finding]:
    """At most one for each night on which that role could have had one."""
    powers = memory.in_play.named(role)[0].powers
    power = next((power for power in powers if power.ability.purpose is Purpose.LEARN), None)
    if power is None:
        return
    dawns = [dawn for night, dawn in enumerate(memory.history.dawns, 1) if power.nights.include(night)]
    ruled_out = {memory.me, *memory.confirmed}
    for dawn in dawns[: power.uses]:
        rng = memory.rng("result", dawn)
        ruled_out.update(out.player for out in memory.history.outs if out.t <= dawn)
        targets = [player for player in memory.history.players if player not in ruled_out]
        if not targets:
            return
        target = memory.quarry if memory.quarry in targets else rng.choice(targets)
        ruled_out.add(target)
        frames = target == memory.quarry or (bold and target not in memory.team and rng.random() < FRAME_RATE)
        finding = _finding(memory, power.ability, dawn, target, frames, rng)
        # None may go back on what this seat has said today.
        if finding and target not in (memory.vouched if frames else memory.accused):
            yield finding


def _finding(
    memory: Memory, ability: Ability, dawn: float, target: str, frames: bool, rng: Random
) -> Finding | None:
    """What `ability` would have told, had `target` been one of the mafia or else one of the town."""
    pretended = rng.choice(
        [role for role in memory.in_play.all if (role.deceives if frames else role.honest)]
    )
    victims = [out.player for out in memory.history.outs if out.by == "night" and out.t == dawn]
    for kind in memory.rules.claimable_results.values():
        if kind.ability != ability.id:
            continue
        if not kind.lists_players:
            finding = kind.finding(dawn, memory.me, target)
            verdict = memory.in_play.verdicts(finding)[0]
            if pretended.id in verdict.roles and verdict.incriminates == frames:
                return finding
        elif frames and victims:
            chosen, seen = (victims[0], target) if traits.sees_visitors(ability) else (target, victims[0])
            return kind.finding(dawn, memory.me, chosen, (seen,))
    return None


def _partners(memory: Memory) -> set[str]:
    """A teammate will not deny being one. A liar who has none must risk it with anyone."""
    others = [player for player in memory.history.players if player != memory.me]
    partners = [player for player in others if player in memory.team] or others
    return {memory.rng("partner").choice(partners)} - memory.accused
