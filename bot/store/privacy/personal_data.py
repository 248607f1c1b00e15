"""All that is stored about one person: a copy for them, or its erasure."""

from dataclasses import replace
from typing import Any

import msgspec

from games.engine.events import Role

from ..archive import Archive, events_statement, record_statements
from ..holdings import is_by_watcher, with_authors
from ..ratings import Strength
from ..records import StoredGame
from .erasure import without_person

_SIDE_TABLES = ("results", "standings", "pings", "reports", "preferences")


async def games_of(archive: Archive, user: int) -> list[int]:
    sql = "SELECT game FROM holders WHERE user = ? UNION SELECT game FROM onlookers WHERE user = ?"
    return [game for (game,) in await archive.database.query(sql, user, user)]


async def is_retired(archive: Archive, game: int) -> bool:
    """Whether the game is over, and everyone has been told."""
    return bool(await archive.database.query("SELECT 1 FROM games WHERE id = ? AND retired", game))


async def copy(archive: Archive, user: int) -> bytes:
    """Their own doings only. A running game is listed without its events, some of which are still secret."""
    loaded = (await archive.load(number) for number in await games_of(archive, user))
    games = [_part_in(stored, user) async for stored in loaded if stored]
    query = archive.database.query
    pings = await query("SELECT CAST(channel AS TEXT) FROM pings WHERE user = ?", user)
    reports = await query("SELECT at, text FROM reports WHERE user = ?", user)
    results = await query("SELECT game, won FROM results WHERE user = ?", user)
    standings = await query(
        "SELECT CAST(server AS TEXT), kind, season, games, wins, place, mean, spread"
        " FROM standings WHERE user = ?",
        user,
    )
    preferences = await query(
        "SELECT CAST(server AS TEXT), zone, rematch_calls FROM preferences WHERE user = ?", user
    )
    weekly = await query("SELECT CAST(server AS TEXT), name, zone, local FROM schedules WHERE user = ?", user)
    found = {
        "user": str(user),
        "games": games,
        "results": [{"game": game, "won": bool(won)} for game, won in results],
        "ratings": [
            dict(zip(("server", "kind", "season", "games", "wins", "final_place"), row, strict=True))
            | {"rating": Strength(mean, spread).points}
            for *row, mean, spread in standings
        ],
        "pings": [channel for (channel,) in pings],
        "reports": reports,
        "preferences": [
            {"server": server, "time_zone": zone, "rematch_calls": bool(calls)}
            for server, zone, calls in preferences
        ],
        "weekly_games": [
            dict(zip(("server", "name", "time_zone", "next"), row, strict=True)) for row in weekly
        ],
    }
    return msgspec.json.encode(found)


async def erase_from_game(archive: Archive, stored: StoredGame, user: int) -> StoredGame:
    """Store the game without `user`, and give it as it now is."""
    record, log = without_person(stored.record, stored.log, user)
    await archive.database.write(
        [
            *record_statements(stored.id, record),
            ("DELETE FROM events WHERE game = ?", [(stored.id,)]),
            events_statement(stored.id, record, 0, log),
        ]
    )
    return replace(stored, record=record, log=log)


async def erase_the_rest(archive: Archive, user: int) -> int:
    """How many rows there were."""
    query = archive.database.query
    # A lobby notes whom it has told its news, and may stay open for months after they have left it.
    await query(
        "DELETE FROM bookmarks WHERE key LIKE ? AND game IN (SELECT id FROM games WHERE epoch IS NULL)",
        f"%:{user}",
    )
    return sum(
        [len(await query(f"DELETE FROM {table} WHERE user = ? RETURNING 1", user)) for table in _SIDE_TABLES]
    )


def _part_in(stored: StoredGame, user: int) -> dict[str, Any]:
    record = stored.record
    holdings = record.holdings(user)
    seats = [holder.player for holder in holdings]
    standing_by = [onlooker for onlooker in record.onlookers if onlooker.user == user]
    events = [
        event
        for event, author in with_authors(record, stored.log if record.closed else ())
        # A substitute had the seat's role too, though it was dealt before they came.
        if (author and author.user == user)
        or is_by_watcher(event, record, user)
        or (isinstance(event, Role) and event.player in seats)
    ]
    return {
        "game": stored.id,
        "kind": record.kind,
        "server": str(record.server),
        "opened": record.opened,
        "names": [holder.name for holder in holdings] + [it.name for it in standing_by if it.name],
        "played_as": seats,
        "without_a_seat": [onlooker.part for onlooker in standing_by],
        "events": events,
    }
