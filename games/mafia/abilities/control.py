"""Makes one player use their ability on another. Its holder wins by living to see the town lose."""

from collections.abc import Iterator

from ...engine.actions import Purpose
from ...engine.roles import Alignment, Side
from ..ability import Ability, Step
from ..effects import Redirect
from ..situation import Night, Situation, Visit


class Control(Ability):
    purpose = Purpose.REDIRECT
    step = Step.REDIRECT
    target_count = 2
    ordered = True
    endangers_mafia = True

    def on_visit(self, visit: Visit, night: Night) -> Iterator[Redirect]:
        controlled, onto = visit.targets
        for theirs in night.visits:
            if theirs.player == controlled and onto not in theirs.targets:
                yield Redirect(controlled, (onto, *theirs.targets[1:]))

    def shares_win(self, holder: str, table: Situation, winner: Side | None) -> bool:
        return holder in table.alive and (winner is None or winner.alignment is not Alignment.HONEST)


ABILITY = Control()
