"""Its holder wins, and ends the game, by being voted out."""

from ...engine.actions import Purpose
from ..ability import Ability
from ..situation import Situation


class BeVotedOut(Ability):
    purpose = Purpose.GOAL
    phases = ()

    def ends_game(self, holder: str, table: Situation) -> bool:
        return any(out.player == holder and out.by == "vote" for out in table.outs)


ABILITY = BeVotedOut()
