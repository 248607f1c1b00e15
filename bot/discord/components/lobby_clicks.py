"""What the controls of a lobby do, the one that opens the next, and those of the games to come."""

from games.engine.commands import Refused

from ..actions import lobby, scheduling
from ..request import Answer, Request
from ..screens.lobby import lobby_screens
from ..screens.screen import Screen
from .controls import Control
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
    return await lobby.begin(click.request, click.table, confirmed=bool(click.control.argument))


@handlers.on("hints")
async def _toggle_hints(click: Click) -> Answer:
    return await lobby.set_hints(click.request, click.table, not click.table.member(click.request.user).hints)


@handlers.on("again")
async def _again(click: Click) -> Answer:
    return await lobby.rematch(click.request, click.table)


@handlers.without_game("calls_off")
@handlers.without_game("calls_on")
async def _rematch_calls(request: Request, control: Control, values: list[str]) -> Answer:
    server, on = int(control.argument), control.action == "calls_on"
    await request.host.preferences.set_rematch_calls(request.user, server, on, request.host.clock.now())
    undo = lobby_screens.rematch_calls_button(request.words, server, not on)
    return Screen(request.words(f"reply.{control.action}"), items=[undo])


@handlers.without_game("call_off")
@handlers.without_game("end_weekly")
async def _cancel(request: Request, control: Control, values: list[str]) -> Answer:
    return await scheduling.cancel(request, control.argument, int(values[0]), control.action == "end_weekly")
