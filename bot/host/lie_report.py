"""After a game: the lies that players owned up to, beside what the lie detector made of them."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

from detectors.interface import Unread
from games.engine.commands import Refused
from games.engine.events import Say
from games.engine.views import public_view

from ..store import holdings
from .host import Host
from .table import Table

LIE_DETECTOR = "pu-lie"
PATIENCE_SECONDS = 60


@dataclass(frozen=True)
class LieReport:
    markers: int  # players who have marked their lines
    lies: list[Say]
    truths: list[Say]  # the markers' other lines
    flagged: set[Say] | None  # None while the detector is unavailable


async def report(host: Host, table: Table) -> LieReport:
    game = table.dealt
    if not game.closed:
        raise Refused("not_over")
    marks = game.marks
    lies = [line for line in game.lines if line.id in marks.get(line.player, ())]
    markers = (member for member in table.record.members if member.player in marks)
    truths = [
        line for it in markers for line in holdings.lines_of(it, game, table.record) if line not in lies
    ]
    flagged = None
    # The detector reads each line from what came before it, so these are the flags it would have raised live.
    if (lies or truths) and (worker := host.line_scorer(LIE_DETECTOR)):
        with suppress(TimeoutError):
            scores = await asyncio.wait_for(worker.read(Unread(public_view(game.record()))), PATIENCE_SECONDS)
            if scores:
                flagged = {line for line, score in zip(game.lines, scores, strict=True) if score["flagged"]}
    return LieReport(len(marks), lies, truths, flagged)
