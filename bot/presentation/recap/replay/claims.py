"""What each seat claimed, by command or in talk, beside the truth."""

from typing import NamedTuple

from detectors.speech.claims.board import ClaimBoard, Report, SeatClaims
from games.engine import events as ev
from games.engine.game import Game

from ...lie_report import Verdict, check_result, check_role
from ...words import Markup, Words


class ShownClaim(NamedTuple):
    claim: Markup  # public
    truth: Markup  # secret, as is `verdict`
    verdict: Verdict
    role: Markup | None = None  # if it is a role that is claimed

    @property
    def holds(self) -> bool:
        return self.verdict is not Verdict.FALSE


class Claims:
    """Takes a finished game's events one at a time."""

    def __init__(self, game: Game, words: Words) -> None:
        self._game = game
        self._words = words
        self._board = ClaimBoard(game.record())
        self._checked: dict[str, dict[str | Report, ShownClaim]] = {player: {} for player in game.players}

    def of(self, player: str) -> tuple[ShownClaim, ...]:
        """Those that stand, the role first."""
        return tuple(self._checked[player].values())

    def add(self, event: ev.AnyEvent) -> tuple[ShownClaim, ...]:
        """The claims that `event` makes, if they are new."""
        self._board.add(event)
        if not isinstance(event, ev.Say | ev.Will | ev.Claim):
            return ()
        player, before = event.player, self._checked[event.player]
        seat = self._board.seats.get(player, SeatClaims())
        parts: list[str | Report] = [seat.role, *seat.reports] if seat.role else [*seat.reports]
        self._checked[player] = {part: before.get(part) or self._check(player, part) for part in parts}
        return tuple(claim for part, claim in self._checked[player].items() if part not in before)

    def _check(self, player: str, part: str | Report) -> ShownClaim:
        game, words = self._game, self._words
        if isinstance(part, str):
            role = game.role(part).title()
            claim = words("replay.claimed", role=role)
            return ShownClaim(claim, self._truly(player), check_role(game, player, part), words.phrase(role))
        said = part.finding(player)
        claim = words("replay.reported", finding=tuple(game.narration.event(said)))
        verdict = check_result(game, said)
        told = words("replay.was_told" if verdict is Verdict.TRUE else "replay.not_told", player=player)
        return ShownClaim(claim, words.join([told, self._truly(part.target)], " "), verdict)

    def _truly(self, player: str) -> Markup:
        return self._words("replay.truly", player=player, role=self._game.role_of(player).title())
