"""What a role wants and can do, found by asking its abilities, so that a new role needs no code here."""

from functools import cache

from games.engine.actions import Purpose
from games.engine.events import Finding, Out
from games.engine.roles import RoleSpec, Side
from games.mafia.ability import Ability
from games.mafia.roles import MAFIA, ROLES, TOWN, MafiaRole
from games.mafia.situation import Situation

_HOLDER, _OTHER = "holder", "other"  # the players of the made-up cases that abilities are asked about


def is_plain(role: RoleSpec) -> bool:
    """Whether it is an honest role with nothing to claim."""
    return role.honest and not role.description()


# The ids of the roles that it means something to claim.
CLAIMABLE = frozenset(role.id for role in ROLES.values() if not (role.deceives or is_plain(role)))


@cache
def is_threat(role: RoleSpec) -> bool:
    """Whether the honest side would want it out."""
    if not (isinstance(role, MafiaRole) and role.plays_alone):
        return role.deceives
    return role.has(Purpose.HARM) or (_wins_beside(role, MAFIA) and not _wins_beside(role, TOWN))


@cache
def worth(role: MafiaRole) -> int:
    """What the town loses with it besides a vote: from 0 to 3."""
    if not role.honest or is_plain(role):
        return 0
    acts = any(power.ability.phases for power in role.powers)
    return 3 if role.has(Purpose.LEARN) else 2 if acts else 1


@cache
def courts_votes(role: RoleSpec) -> bool:
    """Whether it wins by being voted out."""
    if not isinstance(role, MafiaRole):
        return False
    table = Situation(0, {_HOLDER: role}, alive=(), outs=(Out(t=0, player=_HOLDER, by="vote"),))
    return any(power.ability.ends_game(_HOLDER, table) for power in role.powers)


@cache
def only_survives(role: RoleSpec) -> bool:
    """Whether it wins by staying alive, whoever else does."""
    return isinstance(role, MafiaRole) and _wins_beside(role, TOWN) and _wins_beside(role, MAFIA)


@cache
def sees_visitors(ability: Ability) -> bool:
    """Whether it tells of those who come to its target, and so is best used where a killer will go."""
    finding = Finding(t=0, player=_HOLDER, ability=ability.id, target=_HOLDER, seen=(_OTHER,))
    return any(clue.player == _OTHER for clue in ability.clues(finding))


def _wins_beside(role: MafiaRole, winner: Side) -> bool:
    table = Situation(0, {_HOLDER: role}, alive=(_HOLDER,))
    return any(power.ability.shares_win(_HOLDER, table, winner) for power in role.powers)
