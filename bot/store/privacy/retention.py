"""Deletes what has been kept long enough."""

from collections.abc import Collection

from ..database import Database
from ..servers import DAY

REMOVED_SERVER_DAYS = 30
# What a server has besides its games, and what goes with them.
_SERVER_TABLES = ("pings", "reports", "seasons", "factors", "preferences", "setups")
GAMES_A_SWEEP = 50  # live games' writes get a turn between sweeps
# The latest stays, since it says whether one is running, and which number comes next.
_EMPTIED_SEASONS = (
    "DELETE FROM seasons AS it WHERE ended < ?"
    " AND number < (SELECT max(number) FROM seasons WHERE server = it.server)"
    " AND NOT EXISTS (SELECT 1 FROM standings WHERE server = it.server AND season = it.number)"
)


async def note_presence(database: Database, present: Collection[int], now: float) -> None:
    """Start the countdown for each server with data that the bot is not in, and stop it for the others."""
    known = await database.query(
        "SELECT server FROM games WHERE source = 'discord' UNION SELECT id FROM servers"
        + "".join(f" UNION SELECT server FROM {table} WHERE server" for table in _SERVER_TABLES)
    )
    gone = (
        "INSERT INTO servers (id, removed) VALUES (?, ?)"
        " ON CONFLICT DO UPDATE SET removed = coalesce(removed, excluded.removed)"
    )
    back = "UPDATE servers SET removed = NULL WHERE id = ? AND removed IS NOT NULL"
    await database.write(
        [
            (gone, [(server, now) for (server,) in known if server not in present]),
            (back, [(server,) for (server,) in known if server in present]),
        ]
    )


async def expire(database: Database, days: int, now: float) -> list[int]:
    """The games deleted. Terminal games are their owner's own, and stay."""
    removed_before = now - REMOVED_SERVER_DAYS * DAY
    rows = await database.query(
        "SELECT games.id FROM games LEFT JOIN servers ON servers.id = server"
        " WHERE source = 'discord' AND retired AND (removed < ? OR coalesce(epoch, opened)"
        " < ? - ? * min(?, coalesce(json_extract(servers.settings, '$.retention_days'), ?)))",
        *(removed_before, now, DAY, days, days),
    )
    for start in range(0, len(rows), GAMES_A_SWEEP):
        await database.write([("DELETE FROM games WHERE id = ?", rows[start : start + GAMES_A_SWEEP])])
    removed = "(SELECT id FROM servers WHERE removed < ?)"
    await database.write(
        [
            *((f"DELETE FROM {it} WHERE server IN {removed}", [(removed_before,)]) for it in _SERVER_TABLES),
            ("DELETE FROM reports WHERE at < ?", [(now - days * DAY,)]),
            # A wish for no DMs does not lapse.
            ("DELETE FROM preferences WHERE at < ? AND rematch_calls", [(now - days * DAY,)]),
            ("UPDATE preferences SET zone = NULL WHERE at < ?", [(now - days * DAY,)]),
            (_EMPTIED_SEASONS, [(now - days * DAY,)]),
            ("DELETE FROM servers WHERE removed < ?", [(removed_before,)]),
        ]
    )
    await database.forget_journal()
    return [game for (game,) in rows]
