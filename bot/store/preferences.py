"""What a person has chosen for all their games. Each choice is kept with its server, and holds in all."""

from collections.abc import Iterable

from .database import Database


class Preferences:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def zone(self, user: int) -> str | None:
        sql = "SELECT zone FROM preferences WHERE user = ? AND zone IS NOT NULL ORDER BY at DESC LIMIT 1"
        return next((zone for (zone,) in await self._database.query(sql, user)), None)

    async def remember_zone(self, user: int, server: int, zone: str, at: float) -> None:
        sql = (
            "INSERT INTO preferences (user, server, zone, at) VALUES (?, ?, ?, ?)"
            " ON CONFLICT DO UPDATE SET zone = excluded.zone, at = excluded.at"
        )
        await self._database.write([(sql, [(user, server, zone, at)])])

    async def set_rematch_calls(self, user: int, server: int, on: bool, at: float) -> None:
        await self._database.write(
            [
                (
                    "INSERT OR IGNORE INTO preferences (user, server, at) VALUES (?, ?, ?)",
                    [(user, server, at)],
                ),
                ("UPDATE preferences SET rematch_calls = ? WHERE user = ?", [(on, user)]),
            ]
        )

    async def taking_rematch_calls(self, users: Iterable[int]) -> list[int]:
        sql = "SELECT 1 FROM preferences WHERE user = ? AND NOT rematch_calls"
        return [user for user in users if not await self._database.query(sql, user)]
