"""What the controls under a game's history do. Only whoever asked for it can see them."""

from games.engine.commands import Refused

from ..request import Answer
from ..screens import history_screens
from ..screens.history_screens import Place
from .handlers import Click, Handlers

handlers = Handlers()


@handlers.on("history", anywhere=True)
async def _page(click: Click) -> Answer:
    return await _show(click, Place.parse(click.control.argument))


@handlers.on("history_day", anywhere=True)
async def _day(click: Click) -> Answer:
    return await _show(click, Place(int(click.values[0]), Place.parse(click.control.argument).seat))


@handlers.on("history_seat", anywhere=True)
async def _seat(click: Click) -> Answer:
    return await _show(click, Place(Place.parse(click.control.argument).day, int(click.values[0])))


async def _show(click: Click, place: Place) -> Answer:
    if click.table.record.server != click.request.interaction.guild_id:
        raise Refused("no_such_game")  # it was made for another database's game of that number
    return await history_screens.page(click.table, place)
