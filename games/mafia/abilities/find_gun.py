"""Tells whether a player has a gun, as most of the mafia and some of the town do."""

from collections.abc import Iterator

from ...engine.actions import Purpose
from ...engine.events import Finding
from ...engine.phrases import Phrase, names, phrase
from ..ability import Ability, Clue, Step
from ..situation import Night, Visit

GUN, NO_GUN = "gun", "no_gun"


class FindGun(Ability):
    purpose = Purpose.LEARN
    step = Step.LEARN

    def on_visit(self, visit: Visit, night: Night) -> Iterator[Finding]:
        yield night.answer(visit, result=GUN if night.table.roles[visit.target].armed else NO_GUN)

    def report(self, finding: Finding) -> Phrase:
        return phrase(f"found.{finding.result}", target=names(finding.target))

    def clues(self, finding: Finding) -> Iterator[Clue]:
        yield Clue(finding.target, lambda role: role.armed == (finding.result == GUN))


ABILITY = FindGun()
