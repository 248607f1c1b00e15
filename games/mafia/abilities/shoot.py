"""Kills a player at once, by day. Nobody is told who did it."""

from collections.abc import Iterator

from ...engine.actions import Purpose
from ...engine.events import Use
from ..ability import Ability
from ..effects import Eliminate
from ..phases import DAY
from ..situation import Situation


class Shoot(Ability):
    purpose = Purpose.HARM
    phases = (DAY,)
    uses = 1

    def on_use(self, use: Use, table: Situation) -> Iterator[Eliminate]:
        yield from map(Eliminate, use.targets)


ABILITY = Shoot()
