"""Swaps two players for the night: whatever is aimed at either reaches the other."""

from collections.abc import Iterator

from ...engine.actions import Purpose
from ..ability import Ability, Step
from ..effects import Redirect
from ..situation import Night, Visit


class Swap(Ability):
    purpose = Purpose.REDIRECT
    step = Step.REDIRECT
    target_count = 2
    endangers_mafia = True

    def on_visit(self, visit: Visit, night: Night) -> Iterator[Redirect]:
        one, other = visit.targets
        swapped = {one: other, other: one}
        for theirs in night.visits:
            if swapped.keys() & theirs.targets:
                yield Redirect(theirs.player, tuple(swapped.get(target, target) for target in theirs.targets))


ABILITY = Swap()
