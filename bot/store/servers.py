"""What is kept about a server besides its games: its settings, seasons, pings and problem reports."""

import msgspec

from games.engine.commands import Refused

from .database import Database
from .seasons import Seasons

MAX_PINGS_A_CHANNEL = 50
MAX_REPORTS_A_DAY = 5  # from one person
DAY = 86400


class ServerSettings(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    channels: tuple[int, ...] = ()  # where games may be played; none means everywhere
    setup: str | None = None  # for the game that takes custom setups
    seconds: dict[str, int] = {}
    hints: bool = True
    agents: bool = True
    quiet: bool = False  # whether posts by those who may not speak are removed
    language: str | None = None  # None follows the server's locale
    theme: str | None = None  # for the games that have it
    detector: str | None = None
    retention_days: int | None = None


class Servers:
    def __init__(self, database: Database) -> None:
        self.seasons = Seasons(database)
        self._database = database

    async def settings(self, server: int) -> ServerSettings:
        rows = await self._database.query("SELECT settings FROM servers WHERE id = ?", server)
        return msgspec.json.decode(rows[0][0] if rows else "{}", type=ServerSettings)

    async def save(self, server: int, settings: ServerSettings) -> None:
        sql = "INSERT OR REPLACE INTO servers (id, settings) VALUES (?, ?)"
        await self._database.write([(sql, [(server, msgspec.json.encode(settings).decode())])])

    async def toggle_ping(self, server: int, channel: int, user: int) -> bool:
        """Whether `user` now waits for a ping."""
        query = self._database.query
        if await query("DELETE FROM pings WHERE channel = ? AND user = ? RETURNING 1", channel, user):
            return False
        [(waiting,)] = await query("SELECT count(*) FROM pings WHERE channel = ?", channel)
        if waiting >= MAX_PINGS_A_CHANNEL:
            raise Refused("too_many_pings", most=MAX_PINGS_A_CHANNEL)
        await query("INSERT OR IGNORE INTO pings VALUES (?, ?, ?)", channel, user, server)
        return True

    async def take_pings(self, channel: int) -> list[int]:
        rows = await self._database.query("DELETE FROM pings WHERE channel = ? RETURNING user", channel)
        return [user for (user,) in rows]

    async def report(self, at: float, server: int, user: int, text: str) -> None:
        query = self._database.query
        [(recent,)] = await query("SELECT count(*) FROM reports WHERE user = ? AND at > ?", user, at - DAY)
        if recent >= MAX_REPORTS_A_DAY:
            raise Refused("too_many_reports", most=MAX_REPORTS_A_DAY)
        await query("INSERT INTO reports VALUES (?, ?, ?, ?)", at, server, user, text)

    async def reports(self) -> list[tuple[float, int, int, str]]:
        return await self._database.query("SELECT at, server, user, text FROM reports ORDER BY at")
