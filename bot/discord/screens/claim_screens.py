"""The board of claims: what each player has been read as claiming, with a way to correct one's own."""

from dataclasses import replace
from textwrap import shorten

from detectors.speech.claims.board import SeatClaims, claims_board
from games.engine.phrases import names

from ...host.table import Table
from ...presentation.words import BLANK, Markup
from ..components.controls import Control, menu
from .markdown import narrator
from .screen import Screen

EVERYTHING = "all"
LONGEST_QUOTE = 50


def with_claims(status: Screen, table: Table, viewer: str | None) -> Screen:
    """`viewer` is the seat of whoever asked, if they have one."""
    game, words = table.dealt, narrator(table).words
    board = claims_board(game.view(None))
    if not board:
        return status
    lines = [
        line for player in game.players if player in board for line in _entry(table, player, board[player])
    ]
    items = list(status.items)
    if viewer and viewer in board and game.audience(viewer) is None:
        targets = dict.fromkeys(report.target for report in board[viewer].reports)
        options = [
            (EVERYTHING, words.unstyled("claims.withdraw_all")),
            *(
                (str(game.players.index(it)), words.unstyled("claims.withdraw_report", target=it))
                for it in targets
            ),
        ]
        items.append(menu(Control.of("withdraw", table), words.unstyled("claims.correct"), options))
    return replace(
        status, text=words.lines(Markup(status.text), BLANK, words("claims.title"), *lines), items=items
    )


def _entry(table: Table, player: str, claims: SeatClaims) -> list[Markup]:
    """A claim that was read from a line quotes it, so that a misreading shows."""
    tell = narrator(table)
    words, heading = tell.words, tell.words("claims.no_role", player=names(player))
    if claims.role:
        heading = words("claims.role", player=names(player), role=tell.role(claims.role))
    if shown := next((out.role for out in tell.game.outs if out.player == player), None):
        heading = words("claims.was", claim=heading, role=tell.role(shown))
    if line := claims.role_source and claims.role_source.line:
        heading = words(
            "claims.quote", claim=heading, text=shorten(line.text, LONGEST_QUOTE, placeholder="…")
        )
    findings = (tuple(tell.game.narration.event(report.finding(player))) for report in claims.reports)
    return [heading, *(words("claims.report", finding=finding) for finding in findings)]
