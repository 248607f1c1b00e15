"""Its holder wins by being alive at the end, whoever else does."""

from ...engine.actions import Purpose
from ...engine.roles import Side
from ..ability import Ability
from ..situation import Situation


class Survive(Ability):
    purpose = Purpose.GOAL
    phases = ()

    def shares_win(self, holder: str, table: Situation, winner: Side | None) -> bool:
        return holder in table.alive


ABILITY = Survive()
