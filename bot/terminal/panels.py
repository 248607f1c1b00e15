"""What stands around the chat: the banner, the table and the hint."""

import math
from collections import Counter

from rich.console import Group, RenderableType
from rich.progress_bar import ProgressBar
from rich.table import Column, Table
from rich.text import Text

from detectors.speech.claims.board import claims_board
from games.engine import events as ev

from ..presentation import probabilities
from ..presentation.narrator import SUSPECTS_IN_FULL
from .seat import Seat
from .styling import BLUE, GOLD, GREY, LINE, RED, styled

HURRY_SECONDS = 15
NAME_CELLS = 12
BAR_CELLS = 16
REASON_ROWS = 5
STEADY_UP_TO = 11  # players; a longer list may not fit, so whoever has votes moves to its top
VOTE_DOTS = 6  # more votes than this are shown as a number


def banner(seat: Seat) -> RenderableType:
    """The phase, the countdown and the person's role."""
    game, narrator = seat.game, seat.narrator
    row = Table.grid(Column(no_wrap=True), Column(ratio=1), Column(), Column(no_wrap=True), expand=True)
    row.padding = (0, 2, 0, 0)
    name = styled(seat.words(f"game.{game.name}"), f"bold {GOLD}")
    role = styled(seat.words("card.title", role=narrator.role(game.roles[seat.player])))
    if game.end:
        row.add_row(name, styled(seat.words(f"end.{game.end.winner}"), "bold"), "", role)
        return row
    ends = game.deadline or 0
    left = max(0, math.ceil(ends - seat.table.elapsed()))
    colour = RED if left <= HURRY_SECONDS else GOLD
    row.add_row(
        Text.assemble(name, "  ", styled(narrator.phase(), "bold")),
        ProgressBar(ends - game.began, left, style=LINE, complete_style=colour, finished_style=colour),
        Text(f"{left // 60}:{left % 60:02}", f"bold {colour}"),
        role,
    )
    return row


def roster(seat: Seat) -> RenderableType:
    """Each player, the votes against them, and their own vote or their role as far as it is known."""
    game, palette = seat.game, seat.palette
    known = _known_roles(seat)
    votes = {} if game.end else game.public_votes()
    against = Counter(votes.values())
    if not game.end:
        chosen = (action.chosen for action in seat.actions if action.chosen)
        votes[seat.player] = next(chosen, [None])[0]
    rows = Table.grid(_name_column(), Column(no_wrap=True), Column(no_wrap=True, ratio=1), expand=True)
    rows.padding = (0, 1, 0, 0)
    rising = len(game.alive) > STEADY_UP_TO
    for player in sorted(game.players, key=lambda p: (p not in game.alive, -against[p] if rising else 0)):
        name = palette.name(player) if player in game.alive else Text.assemble((player, f"strike {GREY}"))
        count = against[player]
        note = styled(known.get(player, ""), GREY)
        if target := votes.get(player):
            note = Text.assemble(("→ ", GREY), (target, palette.colours[target]))
        rows.add_row(name, Text("●" * count if count <= VOTE_DOTS else f"● {count}", RED), note)
    return rows


def suspects(seat: Seat, hint: ev.Hint, height: int) -> RenderableType:
    """A bar for each suspect that fits, with chance marked on it, then the reasons."""
    rows = Table.grid(_name_column(ratio=1), Column(), Column(justify="right", width=4), expand=True)
    rows.padding = (0, 1, 0, 0)
    for suspect in hint.suspects[: max(SUSPECTS_IN_FULL, height - REASON_ROWS)]:
        p = probabilities.shown(suspect.p, suspect.player in hint.certain)
        rows.add_row(seat.palette.name(suspect.player), _bar(p, hint.chance), seat.words.percent(p))
    notes = [seat.words("terminal_hint.thin")] if hint.thin else []
    for suspect in hint.suspects[:SUSPECTS_IN_FULL]:
        notes += [
            seat.words("terminal_hint.why", player=suspect.player, reason=r) for r in suspect.reasons[:1]
        ]
    return Group(rows, *(seat.palette(note, GREY) for note in notes))


def _name_column(ratio: int | None = None) -> Column:
    return Column(no_wrap=True, max_width=NAME_CELLS, ratio=ratio)


def _bar(p: float, chance: float) -> Text:
    filled, mark = round(p * BAR_CELLS), min(round(chance * BAR_CELLS), BAR_CELLS)
    cells = [("━", (BLUE if cell < mark else RED) if cell < filled else LINE) for cell in range(BAR_CELLS)]
    return Text.assemble(*cells[:mark], "┆", *cells[mark:])


def _known_roles(seat: Seat) -> dict[str, str]:
    if seat.game.closed:
        return {
            player: seat.words("event.role", role=seat.narrator.role(role))
            for player, role in seat.game.roles.items()
        }
    board = claims_board(seat.game.view(None)) if seat.game.has_claims else {}
    claimed = {player: seat.narrator.role(claims.role) for player, claims in board.items() if claims.role}
    known: dict[str, str] = {
        player: seat.words("terminal.claims", role=role) for player, role in claimed.items()
    }
    for _, event in seat.seen():
        if isinstance(event, ev.Role | ev.Out | ev.Confirm) and event.role:
            known[event.player] = seat.words("event.role", role=seat.narrator.role(event.role))
        elif isinstance(event, ev.Finding) and event.guilty is not None and event.target in seat.game.alive:
            known[event.target] = seat.words("terminal.guilty" if event.guilty else "terminal.innocent")
        elif isinstance(event, ev.Informer):
            known[event.player] = seat.words("terminal.informer")
    return known | {seat.player: seat.words("terminal.you")}
