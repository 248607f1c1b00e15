"""Saves and finds games."""

import logging
from collections.abc import AsyncIterator, Mapping, Sequence
from dataclasses import replace
from datetime import datetime

import msgspec

from games.catalog import GAMES
from games.engine.commands import Refused
from games.engine.events import AnyEvent
from games.engine.settings import Settings

from ..failures import log_failure
from .database import Database, Statement
from .records import Closing, Holder, Onlooker, Part, StoredGame, TableRecord, Weekly

PAGE = 500
MAX_ID = 2**63 - 1
# What loading or replaying a damaged game raises. Their messages can quote the chat.
DAMAGE = (ValueError, LookupError, Refused, msgspec.MsgspecError)
log = logging.getLogger(__name__)


class Archive:
    def __init__(self, database: Database) -> None:
        self.database = database

    async def create(self, record: TableRecord, retiring: int | None = None) -> StoredGame:
        """Closed until its host is seated, so that a crash in between leaves no empty lobby.

        It takes the place of the game `retiring` in one write, so a weekly game is never lost or doubled.
        """
        [(game,)] = await self.database.query(
            "INSERT INTO games (kind, source, server, channel, settings, opened, closed)"
            " VALUES (?, ?, ?, ?, ?, ?, 1) RETURNING id",
            *(
                record.kind,
                record.source,
                record.server,
                record.channel,
                _json(record.settings),
                record.opened,
            ),
        )
        await self.database.write(
            [*record_statements(game, record), *(_retirement(retiring) if retiring else ())]
        )
        return StoredGame(game, record)

    async def retire(self, game: int) -> None:
        await self.database.write(_retirement(game))

    async def heartbeat(self, source: str, at: float) -> None:
        await self.database.write([("INSERT OR REPLACE INTO pulses VALUES (?, ?)", [(source, at)])])

    async def last_heartbeat(self, source: str) -> float:
        rows = await self.database.query("SELECT at FROM pulses WHERE source = ?", source)
        return float(rows[0][0]) if rows else 0

    async def load(self, game: int) -> StoredGame | None:
        query = self.database.query
        sql = (
            "SELECT kind, source, server, channel, settings, opened, epoch, closed, retired, starts, closing"
            " FROM games WHERE id = ?"
        )
        if not 0 < game <= MAX_ID or not (found := await query(sql, game)):
            return None
        kind, source, server, channel, as_json, opened, epoch, closed, retired, starts, closing = found[0]
        rows = await query(
            "SELECT user, name, player, since, hints, is_host FROM holders WHERE game = ? ORDER BY place",
            game,
        )
        holders = tuple(
            Holder(user, name, player, since, bool(hints), bool(host))
            for user, name, player, since, hints, host in rows
        )
        settings = msgspec.json.decode(as_json, type=GAMES[kind].settings_type)
        rows = await query(
            "SELECT user, name, part, number FROM onlookers WHERE game = ? ORDER BY place", game
        )
        onlookers = tuple(Onlooker(user, name, Part(part), number) for user, name, part, number in rows)
        record = TableRecord(
            kind, source, server, channel, settings, opened, holders, epoch, bool(closed), onlookers, starts
        )
        if not retired:
            weekly = await self._weekly(game)
            record = replace(record, weekly=weekly, closing=Closing(closing) if closing else None)
        bodies = await query("SELECT body FROM events WHERE game = ? ORDER BY number", game)
        bookmarks = [] if retired else await query("SELECT key, value FROM bookmarks WHERE game = ?", game)
        events = [record.codec.decode(body) for (body,) in bodies]
        return StoredGame(game, record, events, dict(bookmarks), bool(retired))

    async def _weekly(self, game: int) -> Weekly | None:
        sql = "SELECT user, name, zone, local, misses FROM schedules WHERE game = ?"
        for user, name, zone, local, misses in await self.database.query(sql, game):
            return Weekly(user, name, zone, datetime.fromisoformat(local), misses)
        return None

    async def in_play(self, source: str) -> list[StoredGame]:
        """A damaged game is left out, so that the others can go on."""
        found = []
        for (game,) in await self.database.query(
            "SELECT id FROM games WHERE NOT retired AND source = ?", source
        ):
            try:
                found.append(await self.load(game))
            except DAMAGE as error:
                log_failure(log, f"Game {game} is damaged", error)
        return [stored for stored in found if stored]

    async def finished_ids(self, kind: str | None = None, server: int | None = None) -> AsyncIterator[int]:
        """Oldest first, a page in memory at a time."""
        sql = (
            "SELECT id FROM games WHERE id > ? AND closed AND epoch IS NOT NULL"
            " AND kind = coalesce(?, kind) AND server = coalesce(?, server) ORDER BY id LIMIT ?"
        )
        last = 0
        while page := await self.database.query(sql, last, kind, server, PAGE):
            for (last,) in page:
                yield last

    async def latest(self, kind: str, server: int, user: int | None) -> int | None:
        """The server's last finished game; with a `user`, the last that they played."""
        rows = await self.database.query(
            "SELECT id FROM games WHERE server = ? AND kind = ? AND closed AND epoch IS NOT NULL"
            " AND (? IS NULL OR id IN (SELECT game FROM holders WHERE user = ?)) ORDER BY id DESC LIMIT 1",
            *(server, kind, user, user),
        )
        return rows[0][0] if rows else None


def record_statements(game: int, record: TableRecord) -> list[Statement]:
    holders = [
        (game, place, it.user, it.name, it.player, it.since, it.hints, it.is_host)
        for place, it in enumerate(record.holders)
    ]
    onlookers = [
        (game, place, it.user, it.name, it.part, it.number) for place, it in enumerate(record.onlookers)
    ]
    schedules = [
        (game, record.server, it.user, it.name, it.zone, it.local.isoformat(), it.misses)
        for it in filter(None, [record.weekly])
    ]
    return [
        (
            "UPDATE games SET settings = ?, epoch = ?, closed = ?, starts = ?, closing = ? WHERE id = ?",
            [(_json(record.settings), record.epoch, record.closed, record.starts, record.closing, game)],
        ),
        ("DELETE FROM schedules WHERE game = ?", [(game,)]),
        ("INSERT INTO schedules VALUES (?, ?, ?, ?, ?, ?, ?)", schedules),
        ("DELETE FROM holders WHERE game = ?", [(game,)]),
        ("INSERT INTO holders VALUES (?, ?, ?, ?, ?, ?, ?, ?)", holders),
        ("DELETE FROM onlookers WHERE game = ?", [(game,)]),
        ("INSERT INTO onlookers VALUES (?, ?, ?, ?, ?, ?)", onlookers),
    ]


def events_statement(game: int, record: TableRecord, first: int, events: Sequence[AnyEvent]) -> Statement:
    rows = [(game, number, record.codec.encode(event)) for number, event in enumerate(events, first)]
    return "INSERT INTO events VALUES (?, ?, ?)", rows


def replacement_statement(game: int, record: TableRecord, number: int, event: AnyEvent) -> Statement:
    return "UPDATE events SET body = ? WHERE game = ? AND number = ?", [
        (record.codec.encode(event), game, number)
    ]


def bookmarks_statement(game: int, bookmarks: Mapping[str, int]) -> Statement:
    return "INSERT OR REPLACE INTO bookmarks VALUES (?, ?, ?)", [(game, *item) for item in bookmarks.items()]


def _retirement(game: int) -> list[Statement]:
    """A lobby that never became a game leaves nothing behind."""
    return [
        ("DELETE FROM games WHERE id = ? AND epoch IS NULL", [(game,)]),
        ("DELETE FROM bookmarks WHERE game = ?", [(game,)]),
        ("DELETE FROM schedules WHERE game = ?", [(game,)]),
        ("UPDATE games SET retired = 1 WHERE id = ?", [(game,)]),
    ]


def _json(settings: Settings) -> str:
    return msgspec.json.encode(settings).decode()
