"""What each seat is told when the roles are dealt."""

from collections.abc import Iterator, Mapping
from random import Random

from ..engine.events import AnyEvent, Role, Teammates
from .roles import MafiaRole
from .situation import Situation


def opening_events(roles: Mapping[str, MafiaRole], rng: Random) -> list[AnyEvent]:
    """`roles` is in seat order."""
    table = Situation(0, roles, tuple(roles))
    by_abilities = [
        event for holder, ability in table.holders() for event in ability.on_deal(holder, table, rng)
    ]
    return [*_cards(roles), *_unconfirmed_teams(roles), *by_abilities]


def _cards(roles: Mapping[str, MafiaRole]) -> Iterator[Role]:
    """Its audience can read who else is in it, so one who knows without being known gets a copy apart."""
    for player, role in roles.items():
        told = [other for other, theirs in roles.items() if other == player or theirs.knows(role)]
        mutual = tuple(other for other in told if other == player or role.knows(roles[other]))
        yield Role(t=0, player=player, role=role.name, audience=mutual)
        for other in told:
            if other not in mutual:
                yield Role(t=0, player=player, role=role.name, audience=(other,))


def _unconfirmed_teams(roles: Mapping[str, MafiaRole]) -> Iterator[Teammates]:
    for team in dict.fromkeys(role.team for role in roles.values() if not role.knows_team):
        if team:
            players = tuple(player for player, role in roles.items() if role.team == team)
            yield Teammates(t=0, team=team, players=players, audience=players)
