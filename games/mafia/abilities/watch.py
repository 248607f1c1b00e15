"""Tells who visits a player."""

from collections.abc import Iterator

from ...engine.actions import Purpose
from ...engine.events import Finding
from ...engine.phrases import Names, Phrase, names, phrase
from ..ability import Ability, Clue, Step
from ..situation import Night, Visit


class Watch(Ability):
    purpose = Purpose.LEARN
    step = Step.LEARN
    lists_every_visitor = True

    def on_visit(self, visit: Visit, night: Night) -> Iterator[Finding]:
        others = [other for other in night.visible_visits if other.player != visit.player]
        yield night.answer(
            visit, seen=tuple(other.player for other in others if visit.target in other.targets)
        )

    def report(self, finding: Finding) -> Phrase:
        return phrase("found.watch", target=names(finding.target), seen=Names(finding.seen))

    def clues(self, finding: Finding) -> Iterator[Clue]:
        for visitor in finding.seen:
            yield Clue(visitor, lambda role: role.may_be_seen_visiting)

    def visits_seen(self, finding: Finding) -> dict[str, tuple[str, ...]]:
        return dict.fromkeys(finding.seen, (finding.target,))


ABILITY = Watch()
