"""What the controls under a game's ending do."""

from games.engine import commands as cmd
from games.engine.commands import Refused
from games.engine.events import Say

from ...presentation import lie_report
from ...store import holdings
from ..actions import exporting
from ..request import Answer
from ..screens import ending_screens
from .controls import MAX_OPTIONS
from .handlers import Click, Handlers

handlers = Handlers()


@handlers.on("guess")
async def _guess(click: Click) -> Answer:
    if click.table.dealt.closed:
        raise Refused("guessing_over")
    return ending_screens.guess(click.table, click.player)


@handlers.on("guessed")
async def _guessed(click: Click) -> Answer:
    await click.table.submit(cmd.GuessAgents(click.player, tuple(map(click.seat, click.values))))
    return click.request.reply("reply.guessed")


@handlers.on("lies")
async def _lies(click: Click) -> Answer:
    return ending_screens.own_lines(click.table, _own_lines(click), int(click.control.argument or 0))


@handlers.on("marked")
async def _marked(click: Click) -> Answer:
    """A menu holds one page of a player's lines, so their marks on other pages stay."""
    table, page = click.table, int(click.answers[0])
    own = [line.id for line in _own_lines(click) if line.id is not None]
    on_page = own[page * MAX_OPTIONS : (page + 1) * MAX_OPTIONS]
    before = table.dealt.marks.get(click.player, ())
    lies = tuple(line for line in own if (str(line) in click.values if line in on_page else line in before))
    await table.submit(cmd.MarkLies(click.player, lies))
    return click.request.reply("reply.marked", count=len(lies))


def _own_lines(click: Click) -> list[Say]:
    table = click.table
    return holdings.lines_of(table.member(click.request.user), table.dealt, table.record)


@handlers.on("recap")
async def _recap(click: Click) -> Answer:
    return ending_screens.lies(click.table, lie_report.report(click.table.dealt))


@handlers.on("export")
async def _export(click: Click) -> Answer:
    return await exporting.export(click.request, click.table, "html")
