"""What the rules let a player conclude. Inference asks here, so that a new role needs no code there."""

from collections.abc import Collection, Iterable, Iterator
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
    doubts = frozenset(role for role, ability in _held(in_play) if ability.may_falsify(finding, source))
    return [
        Conclusion(clue.player, frozenset(filter(clue.fits, in_play)), doubts)
        for clue in source.clues(finding)
    ]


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
