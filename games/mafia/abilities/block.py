"""Stops a player's ability for the night."""

from collections.abc import Iterator

from ...engine.actions import Purpose
from ..ability import Ability, Step
from ..effects import Block
from ..situation import Night, Visit


class BlockAbility(Ability):
    purpose = Purpose.HINDER
    step = Step.BLOCK

    def on_visit(self, visit: Visit, night: Night) -> Iterator[Block]:
        yield Block(visit.target)


ABILITY = BlockAbility()
