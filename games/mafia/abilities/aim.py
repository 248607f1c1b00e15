"""Takes a player along when its holder is killed or voted out.

The aim is chosen beforehand and in secret, so no pause for a last shot gives the role away.
"""

from collections.abc import Iterator
from random import Random

from ...engine.actions import Purpose
from ...engine.events import Out
from ..ability import Ability
from ..effects import Eliminate
from ..phases import DAY, NIGHT
from ..situation import Situation


class Aim(Ability):
    purpose = Purpose.HARM
    phases = (NIGHT, DAY)
    standing = True

    def on_out(self, holder: str, out: Out, table: Situation, rng: Random) -> Iterator[Eliminate]:
        if out.player == holder and out.by != "left" and (aims := table.used(holder, self.id)):
            yield from map(Eliminate, aims[-1].targets)


ABILITY = Aim()
