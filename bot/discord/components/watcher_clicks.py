"""What the controls for narrators and spectators do."""

from games.engine.commands import Refused

from ..actions import watching
from ..request import Answer
from .controls import Control, Field, form
from .handlers import Click, Handlers

handlers = Handlers()


@handlers.on("narrate")
async def _narrate(click: Click) -> Answer:
    return await watching.narrate(click.request, click.table)


@handlers.on("watch")
async def _watch(click: Click) -> Answer:
    return await watching.spectate(click.request, click.table)


@handlers.on("write")
async def _write(click: Click) -> Answer:
    plain, watcher = click.request.words.unstyled, click.table.record.watcher(click.request.user)
    if watcher is None:
        raise Refused("not_watching")
    line = Field("line", plain("menu.line"))
    return form(Control.of("written", click.table), plain(f"button.write_{watcher.part}"), [line])


@handlers.on("written")
async def _written(click: Click) -> Answer:
    return await watching.write(click.request, click.table, click.values[0])
