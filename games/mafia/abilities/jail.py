"""Blocks a player and protects them, both for the night."""

from collections.abc import Iterator

from ...engine.actions import Purpose
from ..ability import Ability, Step
from ..effects import Block, Protect
from ..situation import Night, Visit


class Jail(Ability):
    purpose = Purpose.HINDER
    step = Step.BLOCK

    def on_visit(self, visit: Visit, night: Night) -> Iterator[Block | Protect]:
        yield Block(visit.target)
        yield Protect(visit.target)


ABILITY = Jail()
