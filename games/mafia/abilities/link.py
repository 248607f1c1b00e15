"""Makes two players lovers: each is told of the other, and they die together."""

from collections.abc import Iterator
from random import Random
from typing import ClassVar

from ...engine.actions import Purpose
from ...engine.events import Finding, Out
from ..ability import Ability, Step
from ..effects import Eliminate
from ..situation import Night, Situation, Visit


class Link(Ability):
    purpose = Purpose.LINK
    step: ClassVar[Step | None] = Step.PREPARE
    target_count = 2
    may_target_self = True
    uses: ClassVar[int | None] = 1
    endangers_mafia = True
    kills_indirectly = True
    tells_others = True

    def on_visit(self, visit: Visit, night: Night) -> Iterator[Finding]:
        one, other = visit.targets
        yield night.table.tell(one, self, other)
        yield night.table.tell(other, self, one)

    def on_out(self, holder: str, out: Out, table: Situation, rng: Random) -> Iterator[Eliminate]:
        if out.by != "left":
            yield from map(Eliminate, table.told(out.player, self))


ABILITY = Link()
