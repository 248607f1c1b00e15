"""Tells a player's role, without its side or its modifiers."""

from collections.abc import Iterator

from ...engine.actions import Purpose
from ...engine.events import Finding
from ...engine.phrases import Phrase, names, phrase
from ..ability import Ability, Clue, Step
from ..situation import Night, Visit


class LearnRole(Ability):
    purpose = Purpose.LEARN
    step = Step.LEARN

    def on_visit(self, visit: Visit, night: Night) -> Iterator[Finding]:
        yield night.answer(visit, result=night.table.roles[visit.target].appears_as)

    def report(self, finding: Finding) -> Phrase:
        return phrase("found.learn_role", target=names(finding.target), role=phrase(f"role.{finding.result}"))

    def clues(self, finding: Finding) -> Iterator[Clue]:
        yield Clue(finding.target, lambda role: role.appears_as == finding.result)


ABILITY = LearnRole()
