"""Its holders are lovers from the deal on, as if they had been linked."""

from collections.abc import Iterator
from random import Random

from ...engine.events import Finding
from ..ability import Clue
from ..situation import Situation
from .link import Link


class Love(Link):
    phases = ()
    step = None
    uses = None
    endangers_mafia = False
    tells_others = False

    def on_deal(self, holder: str, table: Situation, rng: Random) -> Iterator[Finding]:
        for other, ability in table.holders():
            if ability is self and other != holder:
                yield table.tell(holder, self, other)

    def clues(self, finding: Finding) -> Iterator[Clue]:
        yield Clue(finding.target, lambda role: any(power.ability is self for power in role.powers))


ABILITY = Love()
