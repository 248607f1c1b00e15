"""Its holder wins as one of the last two. While they live, neither the town nor the mafia can win."""

from ...engine.actions import Purpose
from ..ability import Ability
from ..situation import Situation


class Outlast(Ability):
    purpose = Purpose.GOAL
    phases = ()

    def ends_game(self, holder: str, table: Situation) -> bool:
        return holder in table.alive and len(table.alive) <= 2

    def prevents_ending(self, holder: str, table: Situation) -> bool:
        return holder in table.alive


ABILITY = Outlast()
