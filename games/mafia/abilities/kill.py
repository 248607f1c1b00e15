"""Attacks a player at night."""

from collections.abc import Iterator

from ...engine.actions import Purpose
from ..ability import Ability, Step
from ..effects import Attack
from ..situation import Night, Visit


class Kill(Ability):
    purpose = Purpose.HARM
    step = Step.KILL
    mafia_kill = True

    def on_visit(self, visit: Visit, night: Night) -> Iterator[Attack]:
        yield Attack(visit.target)


ABILITY = Kill()
