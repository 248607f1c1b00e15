"""What each seat claimed, by command or in talk, beside the truth."""

from typing import NamedTuple

from detectors.speech.claims.board import ClaimBoard, Report, SeatClaims
from games.engine import events as ev
from games.engine.game import Game

from ...words import Markup, Words


class CheckedClaim(NamedTuple):
    claim: Markup  # public
    truth: Markup  # secret, as is `holds`
    holds: bool
    role: Markup | None = None  # if it is a role that is claimed


class Claims:
    """Follows `so_far`, so that a report is checked against what its maker had been told by then."""

    def __init__(self, so_far: Game, game: Game, words: Words) -> None:
        self._so_far = so_far
        self._words = words
        self._board = ClaimBoard(game.record())
        self._checked: dict[str, dict[str | Report, CheckedClaim]] = {player: {} for player in game.players}

    def of(self, player: str) -> tuple[CheckedClaim, ...]:
        """Those that stand, the role first."""
        return tuple(self._checked[player].values())

    def add(self, event: ev.AnyEvent) -> tuple[CheckedClaim, ...]:
        """The claims that `event` makes, if they are new."""
        self._board.add(event)
        if not isinstance(event, ev.Say | ev.Will | ev.Claim):
            return ()
        player, before = event.player, self._checked[event.player]
        seat = self._board.seats.get(player, SeatClaims())
        parts: list[str | Report] = [seat.role, *seat.reports] if seat.role else [*seat.reports]
        self._checked[player] = {part: before.get(part) or self._check(player, part) for part in parts}
        return tuple(claim for part, claim in self._checked[player].items() if part not in before)

    def _check(self, player: str, part: str | Report) -> CheckedClaim:
        game, words = self._so_far, self._words
        if isinstance(part, str):
            role = game.role(part).title()
            claim = words("replay.claimed", role=role)
            return CheckedClaim(
                claim, self._truly(player), game.role_of(player).id == part, words.phrase(role)
            )
        claim = words("replay.reported", finding=tuple(game.narration.event(part.finding(player))))
        holds = self._was_told(player, part)
        told = words("replay.was_told", player=player) if holds else words("replay.not_told", player=player)
        return CheckedClaim(claim, words.join([told, self._truly(part.target)], " "), holds)

    def _truly(self, player: str) -> Markup:
        return self._words("replay.truly", player=player, role=self._so_far.role_of(player).title())

    def _was_told(self, player: str, report: Report) -> bool:
        """By an ability, or by the card that names a teammate."""
        claimed = report.ability, report.guilty, report.result, set(report.seen)
        for event in self._so_far.view(player).events:
            match event:
                case ev.Finding(blocked=False) if event.target == report.target:
                    if (event.ability, event.guilty, event.result, set(event.seen)) == claimed:
                        return True
                case ev.Role() | ev.Confirm() if event.player == report.target:
                    if self._so_far.role(event.role).id == report.result:
                        return True
        return False
