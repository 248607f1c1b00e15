"""What the controls of a lobby do, and the one that opens the next."""

from games.engine.commands import Refused

from ..actions import lobby
from ..request import Answer
from .handlers import Click, Handlers

handlers = Handlers()


@handlers.on("join")
async def _join(click: Click) -> Answer:
    return await lobby.join(click.request, click.table)


@handlers.on("leave")
async def _leave(click: Click) -> Answer:
    if click.table.game:  # a late click on the lobby's button must not cost a seat in the game
        raise Refused("already_begun")
    return await lobby.leave(click.request, click.table)


@handlers.on("begin")
async def _begin(click: Click) -> Answer:
    return await lobby.begin(click.request, click.table)


@handlers.on("hints")
async def _toggle_hints(click: Click) -> Answer:
    return await lobby.set_hints(click.request, click.table, not click.table.member(click.request.user).hints)


@handlers.on("again")
async def _again(click: Click) -> Answer:
    return await lobby.start(click.request, click.table.record.kind, lambda _: click.table.record.settings)
