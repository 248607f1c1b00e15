"""The claims board: what each seat has claimed in public, whether or not it is true."""

from collections.abc import Mapping
from typing import NamedTuple

from games.engine.events import AnyEvent, Claim, Finding, Phase, Say, Will
from games.engine.transcript import Transcript

from .reader import ClaimReader


class Source(NamedTuple):
    """When and how something was first claimed."""

    t: float
    line: Say | Will | None  # None if it came by command

    @property
    def by_command(self) -> bool:
        return self.line is None


class Report(NamedTuple):
    """A claimed result, in the fields of a `Finding`."""

    target: str
    ability: str
    guilty: bool | None  # investigate
    result: str | None  # "gun", "no_gun" or a role
    seen: tuple[str, ...]  # track: whom the target visited; watch: who visited them
    source: Source

    def finding(self, claimant: str) -> Finding:
        """What `claimant` was told, if the report is true."""
        return Finding(
            t=self.source.t,
            player=claimant,
            ability=self.ability,
            target=self.target,
            guilty=self.guilty,
            seen=self.seen,
            result=self.result,
        )


class SeatClaims(NamedTuple):
    role: str | None = None  # an id; None if they have only reported
    role_source: Source | None = None
    reports: tuple[Report, ...] = ()  # oldest first; one for each target and ability


class ClaimBoard:
    """Takes a game's events one at a time. A seat's latest word stands, and repeating it changes nothing."""

    def __init__(self, table: Transcript) -> None:
        self.seats: dict[str, SeatClaims] = {}  # only those with a standing claim
        self._rules = table.rules
        self._reader = ClaimReader(table.players)

    def add(self, event: AnyEvent) -> None:
        if event.audience is not None or not self._rules.has_claims:
            return
        if isinstance(event, Say | Will | Claim | Phase):
            for claim in self._reader.add(event):
                self._apply(claim, Source(event.t, event if isinstance(event, Say | Will) else None))

    def _apply(self, claim: Claim, source: Source) -> None:
        player = claim.player
        seat = self.seats.get(player, SeatClaims())
        if claim.withdrawn and claim.target is None:
            seat = SeatClaims()
        elif claim.withdrawn:
            seat = seat._replace(reports=tuple(it for it in seat.reports if it.target != claim.target))
        if claim.role not in (None, seat.role):
            # Results belong to the story that they were told with.
            seat = SeatClaims(claim.role, source, () if seat.role else seat.reports)
        if claim.result is not None and claim.target is not None:
            kind = self._rules.claimable_results[claim.result]
            report = Report(claim.target, kind.ability, kind.guilty, kind.result, claim.seen, source)
            seat = seat._replace(reports=_with_report(seat.reports, report))
        if seat.role or seat.reports:
            self.seats[player] = seat
        else:
            self.seats.pop(player, None)


def claims_board(view: Transcript) -> Mapping[str, SeatClaims]:
    """The standing claims in a public view, by player, the dead included."""
    board = ClaimBoard(view)
    for event in view.events:
        board.add(event)
    return board.seats


def _with_report(reports: tuple[Report, ...], new: Report) -> tuple[Report, ...]:
    kept = []
    for old in reports:
        if old._replace(source=new.source) == new:
            return reports
        if (old.target, old.ability) != (new.target, new.ability):
            kept.append(old)
    return (*kept, new)
