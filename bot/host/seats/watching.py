"""Narrators and spectators. Neither holds a seat, and neither can ever take one in that game."""

from dataclasses import replace

from games.engine.commands import Refused
from games.engine.events import Spectate
from games.engine.text import table_name

from ...store.records import Onlooker, Part, TableRecord
from ..table import Table
from . import routing, seating
from .seat_index import SeatIndex

MAX_SPECTATORS = 20
MAX_EVER_WATCHING = 100  # in one game, those who have stopped included


def first_seen_key(watcher: Onlooker) -> str:
    """The bookmark of the first event that a watcher may see."""
    return f"watching:{watcher.number}"


async def narrate(seats: SeatIndex, table: Table, user: int, name: str) -> None:
    """Only in the lobby, so that every player knows who will see their role. A seat there is given up."""
    async with seats.changing(table, user):
        table.require_lobby()
        if table.record.narrator:
            raise Refused("has_narrator", name=table.record.narrator.name)
        await table.commit(_with_watcher(table.record, user, name, Part.NARRATOR))
        seats.add(user, table)


async def spectate(seats: SeatIndex, table: Table, user: int, name: str) -> None:
    async with seats.changing(table, user):
        record, game = table.record, table.game
        if table.is_over:
            raise Refused("game_over" if game else "lobby_closed")
        seating.require_admitted(record, user)
        if not record.settings.spectators:
            raise Refused("no_spectators")
        if record.holdings(user):
            raise Refused("playing_not_watching" if game else "leave_to_watch")
        if record.watcher(user):
            raise Refused("already_watching")
        if any(it.user == user and it.number for it in record.onlookers):
            raise Refused("stopped_watching")  # or else a moderator could not remove them
        if len(record.watchers) >= MAX_SPECTATORS or len(record.onlookers) >= MAX_EVER_WATCHING:
            raise Refused("too_many_spectators", most=MAX_SPECTATORS)
        record = _with_watcher(record, user, name, Part.SPECTATOR)
        watcher = record.onlookers[-1]
        if game:
            await routing.note_overlaps(seats, table, [user])
            told = Spectate(t=table.elapsed(), watcher=watcher.number, audience=game.dead)
            await table.commit(record, [told], {first_seen_key(watcher): len(game.log)})
        else:
            await table.commit(record)
        seats.add(user, table)


def without_watcher(record: TableRecord, user: int) -> TableRecord:
    """Whoever leaves a lobby has seen nothing, and may still take a seat."""
    if record.epoch is None:
        return replace(record, onlookers=tuple(it for it in record.onlookers if it.user != user))
    barred = (replace(it, part=Part.BARRED) if it.user == user else it for it in record.onlookers)
    return replace(record, onlookers=tuple(barred))


def _with_watcher(record: TableRecord, user: int, name: str, part: Part) -> TableRecord:
    if record.holdings(user):
        record = seating.without_member(record, user)
    others = tuple(it for it in record.onlookers if it.user != user)
    number = 1 + max((it.number for it in record.onlookers), default=0)
    # A masked table's names are a secret, which a numbered "Sam 2" would give away.
    seated = [] if record.settings.masked else [it.name for it in record.holders]
    shown = table_name(name, [*seated, *(it.name for it in others if it.name)])
    return replace(record, onlookers=(*others, Onlooker(user, shown, part, number)))
