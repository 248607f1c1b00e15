"""Tells whom a player visits."""

from collections.abc import Iterator

from ...engine.actions import Purpose
from ...engine.events import Finding
from ...engine.phrases import Names, Phrase, names, phrase
from ..ability import Ability, Clue, Step
from ..situation import Night, Visit


class Track(Ability):
    purpose = Purpose.LEARN
    step = Step.LEARN

    def on_visit(self, visit: Visit, night: Night) -> Iterator[Finding]:
        theirs = [other for other in night.visible_visits if other.player == visit.target]
        visited = [player for player in night.table.alive if any(player in other.targets for other in theirs)]
        yield night.answer(visit, seen=tuple(visited))

    def report(self, finding: Finding) -> Phrase:
        return phrase("found.track", target=names(finding.target), seen=Names(finding.seen))

    def clues(self, finding: Finding) -> Iterator[Clue]:
        if finding.seen:  # anyone may stay at home
            yield Clue(finding.target, lambda role: role.may_be_seen_visiting)

    def visits_seen(self, finding: Finding) -> dict[str, tuple[str, ...]]:
        return {finding.target: finding.seen}


ABILITY = Track()
