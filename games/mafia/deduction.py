"""What the rules let a player conclude. Inference asks here, so that a new role needs no code there."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

from ..engine.actions import Purpose
from ..engine.events import Confirm, Finding, Out
from ..engine.roles import Side
from ..engine.transcript import Transcript
from .abilities import ABILITIES
from .ability import Ability
from .roles import ROLES, MafiaRole, read_role
from .setups import CHAOS


class Conclusion(NamedTuple):
    """`player` holds one of `roles`, unless one of `doubts` tampered with the finding."""

    player: str
    roles: frozenset[MafiaRole]
    doubts: frozenset[MafiaRole]

    @property
    def sides(self) -> frozenset[Side]:
        return frozenset(role.side for role in self.roles)


def is_chaos(view: Transcript) -> bool:
    return view.settings is not None and view.settings.setup_name == CHAOS


def roles_in_play(view: Transcript) -> list[MafiaRole]:
    """The line-up. In chaos one of each stands for all that might be; a plain file has those it announces."""
    if view.lineup:
        return list(map(read_role, view.lineup))
    if is_chaos(view):
        return list(ROLES.values())
    announced = {e.player: e.role for e in view.events if isinstance(e, Out | Confirm) and e.role}
    return list(map(read_role, announced.values()))


def conclusions(finding: Finding, in_play: Collection[MafiaRole]) -> list[Conclusion]:
    """What `finding` says of each player whom it tells anything about."""
    source = ABILITIES.get(finding.ability)
    if source is None or finding.blocked:
        return []
    doubts = tamperers(finding, in_play)
    return [
        Conclusion(clue.player, frozenset(filter(clue.fits, in_play)), doubts)
        for clue in source.clues(finding)
    ]


def tamperers(finding: Finding, in_play: Collection[MafiaRole]) -> frozenset[MafiaRole]:
    """The roles that could have made `finding` untrue."""
    source = ABILITIES.get(finding.ability)
    return frozenset(
        role for role, ability in _held(in_play) if source and ability.may_falsify(finding, source)
    )


def visits_seen(finding: Finding) -> Mapping[str, tuple[str, ...]]:
    """For each player whose night `finding` shows, whom they visited."""
    source = ABILITIES.get(finding.ability)
    return {} if source is None or finding.blocked else source.visits_seen(finding)


def lists_every_visitor(finding: Finding) -> bool:
    return ABILITIES[finding.ability].lists_every_visitor


def purposes_of_visits(role: MafiaRole, night: int | None = None) -> set[Purpose]:
    """What `role` can be seen going out for on this night, or on any. The mafia's shared kill is apart."""
    return {
        power.ability.purpose
        for power in role.powers
        if power.ability.step and not power.ability.unseen and (not night or power.nights.include(night))
    }


def may_be_told(role: MafiaRole, finding: Finding) -> bool:
    """Whether a player with `role` can get such a finding."""
    source = ABILITIES.get(finding.ability)
    return source is None or source.tells_others or any(power.ability is source for power in role.powers)


def may_report(role: MafiaRole, finding: Finding) -> bool:
    """Whether a player with `role` can know what `finding` says, by an ability or as a partner."""
    names_partner = role.partners is not None and finding.result == role.appears_as
    clears_partner = role.knows_team and finding.guilty is False
    return names_partner or clears_partner or may_be_told(role, finding)


def can_be_proved(role: MafiaRole) -> bool:
    """Whether a partner, a death or the count of a vote can bear out a claim to `role`."""
    return role.knows_team or role.votes != 1 or role.has(Purpose.HARM)


def night_victims_are_never_mafia(in_play: Collection[MafiaRole]) -> bool:
    """Whether only the mafia kill, and never one of their own."""
    return not any(role.unknown_to_mafia for role in in_play) and not any(
        ability.endangers_mafia or (ability.purpose is Purpose.HARM and not role.deceives)
        for role, ability in _held(in_play)
    )


def killer_is_seen_at_victim(in_play: Collection[MafiaRole]) -> bool:
    """Whether, of those seen visiting a night's victim, one must be mafia."""
    return night_victims_are_never_mafia(in_play) and not any(
        ability.unseen or ability.kills_indirectly for _, ability in _held(in_play)
    )


def ends_without_mafia(in_play: Collection[MafiaRole]) -> bool:
    """Whether a game that goes on must still have one of the mafia."""
    return not any(role.plays_alone and ability.purpose is Purpose.HARM for role, ability in _held(in_play))


def ends_at_parity(in_play: Collection[MafiaRole]) -> bool:
    """Whether a hosted game that goes on must have the mafia under half of the living."""
    return all(role.votes == 1 for role in in_play) and not any(
        ability.purpose is Purpose.HARM and not role.deceives for role, ability in _held(in_play)
    )


def _held(roles: Iterable[MafiaRole]) -> Iterator[tuple[MafiaRole, Ability]]:
    return ((role, power.ability) for role in roles for power in role.powers)
