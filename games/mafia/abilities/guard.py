"""Takes the night's attacks on a player in their place."""

from collections.abc import Iterator

from ...engine.actions import Purpose
from ..ability import Ability, Step
from ..effects import Guard
from ..situation import Night, Visit


class GuardAbility(Ability):
    purpose = Purpose.PROTECT
    step = Step.PROTECT
    kills_indirectly = True

    def on_visit(self, visit: Visit, night: Night) -> Iterator[Guard]:
        yield Guard(visit.target, guard=visit.player)


ABILITY = GuardAbility()
