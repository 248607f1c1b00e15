"""Makes a player look like mafia for the night."""

from collections.abc import Iterator

from ...engine.actions import Purpose
from ...engine.events import Finding
from ..ability import Ability, Step
from ..effects import Frame
from ..situation import Night, Visit


class FrameAbility(Ability):
    purpose = Purpose.MISLEAD
    step = Step.PREPARE

    def on_visit(self, visit: Visit, night: Night) -> Iterator[Frame]:
        yield Frame(visit.target)

    def may_falsify(self, finding: Finding, source: Ability) -> bool:
        return finding.guilty is True


ABILITY = FrameAbility()
