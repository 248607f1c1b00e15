"""Saves a player from every attack of the night."""

from collections.abc import Iterator

from ...engine.actions import Purpose
from ..ability import Ability, Step
from ..effects import Protect
from ..situation import Night, Visit


class ProtectAbility(Ability):
    purpose = Purpose.PROTECT
    step = Step.PROTECT

    def on_visit(self, visit: Visit, night: Night) -> Iterator[Protect]:
        yield Protect(visit.target)


ABILITY = ProtectAbility()
