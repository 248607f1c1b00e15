"""The settings that a server has saved under names."""

import unicodedata

import msgspec

from games.catalog import GAMES
from games.engine.commands import Refused
from games.engine.settings import Settings

from .database import Database

MAX_SETUPS = 20  # for each game: with its own, they fill one menu
MAX_NAME = 40


def key_of(name: str) -> str:
    """The same for names that differ only in case, spacing or how their letters are encoded."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


class SavedSetups:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def all(self, server: int, kind: str) -> dict[str, Settings]:
        """By name, in order."""
        sql = "SELECT name, settings FROM setups WHERE server = ? AND kind = ? ORDER BY key"
        rows = await self._database.query(sql, server, kind)
        return {name: msgspec.json.decode(it, type=GAMES[kind].settings_type) for name, it in rows}

    async def save(self, server: int, kind: str, name: str, settings: Settings) -> None:
        """In place of any of that name."""
        sql = (
            "INSERT OR REPLACE INTO setups SELECT ?1, ?2, ?3, ?4, ?5 WHERE"
            " (SELECT count(*) FROM setups WHERE server = ?1 AND kind = ?2 AND key != ?3) < ?6 RETURNING 1"
        )
        encoded = msgspec.json.encode(settings).decode()
        if not await self._database.query(sql, server, kind, key_of(name), name, encoded, MAX_SETUPS):
            raise Refused("too_many_setups", most=MAX_SETUPS)

    async def delete(self, server: int, kind: str, name: str) -> None:
        sql = "DELETE FROM setups WHERE server = ? AND kind = ? AND key = ? RETURNING 1"
        if not await self._database.query(sql, server, kind, key_of(name)):
            raise Refused("no_such_setup", name=name[:MAX_NAME])
