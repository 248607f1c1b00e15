"""Hides the role and the will of a player who is killed that night. Its holder alone learns the role."""

from collections.abc import Iterator

from ...engine.actions import Purpose
from ...engine.events import Finding
from ...engine.phrases import Phrase, names, phrase
from ..ability import Ability, Clue, Step
from ..effects import Conceal
from ..situation import Night, Visit


class Clean(Ability):
    purpose = Purpose.CONCEAL
    step = Step.CLEAN

    def on_visit(self, visit: Visit, night: Night) -> Iterator[Conceal | Finding]:
        if visit.target in night.dead:
            yield Conceal(visit.target)
            yield night.table.tell(
                visit.player, self, visit.target, result=night.table.roles[visit.target].id
            )

    def report(self, finding: Finding) -> Phrase:
        return phrase("found.clean", target=names(finding.target), role=phrase(f"role.{finding.result}"))

    def clues(self, finding: Finding) -> Iterator[Clue]:
        yield Clue(finding.target, lambda role: role.id == finding.result)


ABILITY = Clean()
