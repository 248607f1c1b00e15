"""How a night comes out: each visit does what its ability says, in the order of `Step`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..engine.actions import Purpose
from ..engine.events import Finding, Use
from . import effects
from .ability import Step
from .roles import ARMOUR
from .situation import Night, Situation, Visit


class NightResult(NamedTuple):
    dead: frozenset[str]
    concealed: frozenset[str]
    private: list[Finding | Use]  # each is for one player, who may be among the dead


def resolve(visits: Sequence[Visit], table: Situation) -> NightResult:
    """`visits` is in seat order. Of two guards or two redirections of one player, the first counts."""
    night = Night(table, tuple(visits))
    for step in sorted({visit.ability.step for visit in visits if visit.ability.step}):
        due = [visit for visit in night.visits if visit.ability.step is step]
        # Later effects overwrite earlier ones, so the first seat's go last.
        for effect in [effect for visit in reversed(due) for effect in visit.ability.on_visit(visit, night)]:
            night = _with_effect(night, effect, step)
    went = {visit.player for visit in night.visits}
    blocked = [
        night.answer(visit, blocked=True)
        for visit in visits
        if visit.player not in went and visit.ability.purpose is Purpose.LEARN
    ]
    findings = sorted([*night.findings, *blocked], key=lambda finding: table.alive.index(finding.player))
    return NightResult(night.dead, night.concealed, [*findings, *_counted_uses(visits, night)])


def _with_effect(night: Night, effect: effects.NightEffect, step: Step) -> Night:
    def is_ahead(visit: Visit) -> bool:
        return visit.player == effect.player and (visit.ability.step or step) > step

    match effect:
        case effects.Redirect(_, targets):
            visits = (replace(visit, targets=targets) if is_ahead(visit) else visit for visit in night.visits)
            return replace(night, visits=tuple(visits))
        case effects.Block():
            visits = (visit for visit in night.visits if visit.ability.unblockable or not is_ahead(visit))
            return replace(night, visits=tuple(visits))
        case effects.Frame(player):
            return replace(night, framed=night.framed | {player})
        case effects.Protect(player) | effects.Guard(player) if night.table.roles[player].macho:
            return night
        case effects.Protect(player):
            return replace(night, protected=night.protected | {player})
        case effects.Guard(player, guard):
            return replace(night, guards={**night.guards, player: guard})
        case effects.Attack():
            return _with_attack(night, effect)
        case effects.Conceal(player):
            return replace(night, concealed=night.concealed | {player})
        case Finding():
            return replace(night, findings=(*night.findings, effect))


def _with_attack(night: Night, attack: effects.Attack) -> Night:
    victim = attack.player
    if not attack.unstoppable:
        if victim not in night.protected and not _is_armoured(victim, night.table):
            victim = night.guards.get(victim, victim)
        if victim in night.protected:
            return night
        if _is_armoured(victim, night.table):
            return replace(night, saved_by_armour=night.saved_by_armour | {victim})
    return replace(night, dead=night.dead | {victim})


def _is_armoured(player: str, table: Situation) -> bool:
    role = table.roles[player]
    return role.armoured and (role.armour_uses is None or len(table.used(player, ARMOUR)) < role.armour_uses)


def _counted_uses(visits: Sequence[Visit], night: Night) -> Iterator[Use]:
    """A use is spent even if it was blocked. Armour is spent by the night, not by the attack."""
    table = night.table

    def spend(player: str, ability: str, most: int, targets: tuple[str, ...] = ()) -> Use:
        left = most - len(table.used(player, ability)) - 1
        return Use(t=table.t, audience=(player,), player=player, ability=ability, targets=targets, left=left)

    for visit in visits:
        for power in table.roles[visit.player].powers:
            if power.ability is visit.ability and power.uses is not None:
                yield spend(visit.player, visit.ability.id, power.uses, visit.chosen)
    for player in table.alive:
        if player in night.saved_by_armour and (most := table.roles[player].armour_uses):
            yield spend(player, ARMOUR, most)
