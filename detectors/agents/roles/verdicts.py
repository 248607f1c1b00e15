"""Which way a result points, by the facts that the hints go on. It decides only how a result is told."""

from collections.abc import Iterator
from typing import NamedTuple

from games.engine.events import Finding

from ...inference.facts import Facts
from ...inference.source import Seen
from ...inference.tables import Table
from . import traits

# A result that is not this many times likelier of one side than of the other is not worth a word.
TELLING = 1.5


class Verdict(NamedTuple):
    """What one result says of one player."""

    player: str
    incriminates: bool
    clears: bool
    victim: str | None  # the night's victim whom they visited


def verdicts(table: Table, finding: Finding, reported: bool) -> list[Verdict]:
    """A finding is of the night that ends at its time, but a `reported` one may be of any night."""
    history, seen = table.history, Seen(table.history, states=table.states)
    moment = len(history.outs), len(history.dusks)

    def start() -> tuple[Facts, dict[tuple[Finding, bool], list[Verdict]]]:
        return Facts(seen, unlisted_disguises=True), {}

    facts, known = seen.remembered(verdicts, moment, start)
    if (finding, reported) not in known:
        known[finding, reported] = list(
            _weigh(facts, finding, None if reported else facts.night_of(finding.t))
        )
    return known[finding, reported]


def _weigh(facts: Facts, finding: Finding, night: int | None) -> Iterator[Verdict]:
    seats, is_threat = facts.dealt.amounts, facts.dealt.where(traits.is_threat)
    for clue in facts.clues(finding, night):
        if_threat, if_not = (
            float(seats[side] @ clue.likelihood[side] / (seats[side].sum() or 1))
            for side in (is_threat, ~is_threat)
        )
        yield Verdict(clue.player, if_threat > TELLING * if_not, if_not > TELLING * if_threat, clue.victim)
