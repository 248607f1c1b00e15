"""When a game of Mafia is over, and who has won."""

from typing import NamedTuple

from ..engine.actions import Purpose
from ..engine.events import NOBODY
from ..engine.roles import Side
from .roles import MAFIA, TOWN
from .situation import Situation


class Outcome(NamedTuple):
    winner: str
    winners: frozenset[str]


def outcome(table: Situation) -> Outcome | None:
    """`None` while the game goes on."""
    # Someone who has won by going out did so before anyone could outlast them.
    for holder, ability in sorted(table.holders(), key=lambda held: held[0] in table.alive):
        if ability.ends_game(holder, table):
            return _won_by(table.roles[holder].side, table)
    if any(ability.prevents_ending(holder, table) for holder, ability in table.holders()):
        return None
    sides = {table.roles[player].side for player in table.alive}
    if MAFIA not in sides:
        return _won_by(TOWN if TOWN in sides else None, table)
    return None if _can_be_turned(table) else _won_by(MAFIA, table)


def _can_be_turned(table: Situation) -> bool:
    """Whether the others can still outvote the mafia, or the town still has a way to kill."""
    living = {player: table.roles[player] for player in table.alive}
    lead = sum(-role.votes if role.deceives else role.votes for role in living.values())
    return lead > 0 or any(
        power.ability.purpose is Purpose.HARM and power.uses_left(table.used(player, power.ability.id)) != 0
        for player, role in living.items()
        if role.honest
        for power in role.powers
    )


def _won_by(side: Side | None, table: Situation) -> Outcome:
    """With no side left to win, the ending is named after whoever shares in it."""
    left = {out.player for out in table.outs if out.by == "left"}
    members = [player for player, role in table.roles.items() if role.side == side]
    sharers = [holder for holder, ability in table.holders() if ability.shares_win(holder, table, side)]
    winners = [player for player in (*members, *sharers) if player not in left]
    if side is None and winners:
        side = table.roles[winners[0]].side
    return Outcome(side.id if side else NOBODY, frozenset(winners))
