"""How a night comes out.

The order is: block; frame; protect and guard; kill; investigate, track and watch.
Everything in one step happens at once, so a killer who is killed still kills.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from .events import Finding
from .roles import Ability, RoleSpec

LEARNING = ("investigate", "track", "watch")


class Visit(NamedTuple):
    player: str
    ability: Ability
    target: str


class Dawn(NamedTuple):
    dead: set[str]
    findings: list[Finding]  # for the living only


def resolve(chosen: Sequence[Visit], roles: Mapping[str, RoleSpec], t: float) -> Dawn:
    """`chosen` is in seat order, which settles which of two bodyguards steps in."""
    blocked = {visit.target for visit in chosen if visit.ability == "block"}
    visits = [visit for visit in chosen if visit.ability == "block" or visit.player not in blocked]

    def visiting(ability: Ability) -> list[Visit]:
        return [visit for visit in visits if visit.ability == ability]

    framed = {visit.target for visit in visiting("frame")}
    safe = {visit.target for visit in visiting("protect")} | {p for p, role in roles.items() if role.armoured}
    guards = {visit.target: visit.player for visit in reversed(visiting("guard"))}
    dead = {
        guards.get(visit.target, visit.target) for visit in visiting("kill") if visit.target not in safe
    } - safe

    def finding(visit: Visit) -> Finding:
        player, ability, target = visit
        found = Finding(t=t, audience=(player,), player=player, ability=ability, target=target)
        if player in blocked:
            return replace(found, blocked=True)
        if ability == "investigate":
            return replace(found, guilty=roles[target].looks_guilty or target in framed)
        if ability == "track":
            return replace(found, seen=tuple(other.target for other in visits if other.player == target))
        return replace(found, seen=tuple(o.player for o in visits if o.target == target and o != visit))

    return Dawn(
        dead, [finding(visit) for visit in chosen if visit.ability in LEARNING and visit.player not in dead]
    )
