"""Which roles a table may have been dealt, before anything has happened."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from games.engine.transcript import Transcript
from games.mafia import deduction, setups
from games.mafia.roles import PLAIN_MAFIA, PLAIN_TOWN, ROLES, MafiaRole

from .teams import Flags, Floats

# For a file that tells only the number of deceivers.
PLAIN_SHARE = 0.6  # of each side has no special role; the other roles are equally likely
SECOND_HOLDER = 0.05  # how likely a special role is once a seat has it, against before


@dataclass(frozen=True)
class RolePrior:
    """Arrays by role are in the order of `roles`."""

    roles: tuple[MafiaRole, ...]
    amounts: Floats  # the seats that hold each: exactly so many in a line-up, and otherwise on average
    is_lineup: bool
    scarce: Flags  # without a line-up: the roles that are seldom dealt twice

    @classmethod
    def of(cls, table: Transcript, *, unlisted_disguises: bool) -> Self:
        """A plain file has millers and godfathers besides those it announces only if `unlisted_disguises`."""
        size, deceivers = len(table.players), table.deceivers
        amounts: Mapping[MafiaRole, float]
        if table.lineup:
            amounts = _filled(deduction.roles_in_play(table), size, deceivers)
        elif deduction.is_chaos(table):
            amounts = setups.expected_in_chaos(size, deceivers)
        else:
            amounts = _guessed(size, deceivers, unlisted_disguises)
        is_plain_file = not table.lineup and not deduction.is_chaos(table)
        scarce = [is_plain_file and it not in (PLAIN_TOWN, PLAIN_MAFIA) and not it.partners for it in amounts]
        return cls(tuple(amounts), np.array([*amounts.values()], float), bool(table.lineup), np.array(scarce))

    @cached_property
    def deceives(self) -> Flags:
        return self.where(lambda role: role.deceives)

    def where(self, test: Callable[[MafiaRole], object]) -> Flags:
        return np.array([bool(test(role)) for role in self.roles])

    def place(self, role: MafiaRole) -> int | None:
        """Where `role` is, or else the same role with other modifiers. None if no seat is left for it."""
        alike = [
            at
            for at, it in enumerate(self.roles)
            if it.id == role.id and (self.amounts[at] or not self.is_lineup)
        ]
        return min(alike, key=lambda at: self.roles[at] != role, default=None)

    def without(self, place: int) -> Self:
        """The prior of the other seats, once one is known to hold this role."""
        amounts, scarce = self.amounts.copy(), self.scarce.copy()
        if self.is_lineup:
            amounts[place] -= 1
        elif scarce[place]:
            amounts[place] *= SECOND_HOLDER
            scarce[place] = False
        return replace(self, amounts=amounts, scarce=scarce)

    def mean(self, by_role: Floats | Flags, deceives: bool | None = None) -> float:
        """Over the seats of one side, or of both."""
        amounts = self.amounts if deceives is None else self.amounts * (self.deceives == deceives)
        return float(amounts @ by_role / (amounts.sum() or 1))


def _filled(lineup: list[MafiaRole], size: int, deceivers: int) -> Counter[MafiaRole]:
    """A file may list only the special roles."""
    mafia = sum(role.deceives for role in lineup)
    plain = [PLAIN_MAFIA] * (deceivers - mafia) + [PLAIN_TOWN] * (size - deceivers - len(lineup) + mafia)
    return Counter(lineup + plain)


def _guessed(size: int, deceivers: int, disguises: bool) -> dict[MafiaRole, float]:
    amounts = dict.fromkeys(ROLES.values(), 0.0)
    for plain, seats in ((PLAIN_TOWN, size - deceivers), (PLAIN_MAFIA, deceivers)):
        special = [it for it in amounts if it.deceives == plain.deceives and it is not plain]
        each = seats * (1 - PLAIN_SHARE) / len(special)
        amounts.update((role, each) for role in special if disguises or not role.disguised)
        amounts[plain] = seats * PLAIN_SHARE
    return amounts
