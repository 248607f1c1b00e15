"""Tells whether a player looks like mafia."""

from collections.abc import Iterator

from ...engine.actions import Purpose
from ...engine.events import Finding
from ...engine.phrases import Phrase, names, phrase
from ..ability import Ability, Clue, Step
from ..situation import Night, Visit


class Investigate(Ability):
    purpose = Purpose.LEARN
    step = Step.LEARN

    def on_visit(self, visit: Visit, night: Night) -> Iterator[Finding]:
        guilty = night.table.roles[visit.target].looks_guilty or visit.target in night.framed
        yield night.answer(visit, guilty=guilty)

    def report(self, finding: Finding) -> Phrase:
        return phrase("found.guilty" if finding.guilty else "found.innocent", target=names(finding.target))

    def clues(self, finding: Finding) -> Iterator[Clue]:
        yield Clue(finding.target, lambda role: role.looks_guilty == finding.guilty)


ABILITY = Investigate()
