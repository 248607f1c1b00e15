"""A server's seasons, and the standings in each.

A closed game waits in `unrated` until someone asks for a rating, or until the hourly sweep. So its ending
reads nothing from the database, and games from before there were ratings are rated like any other.
"""

import asyncio
import logging
from typing import NamedTuple

from games.engine.commands import Refused

from ..failures import log_failure
from . import ratings
from .archive import DAMAGE, Archive
from .database import Database, Statement
from .ratings import Key, Strength
from .records import StoredGame

PRESEASON = 0
MOST_RATED_ON_REQUEST = 300  # a longer backlog, as after an upgrade, is left to the sweep
_PLACE = "coalesce(place, rank() OVER (ORDER BY mean DESC))"
log = logging.getLogger(__name__)


class Season(NamedTuple):
    number: int
    name: str = ""
    began: float = 0
    ended: float | None = None


class Standing(NamedTuple):
    place: int
    name: str  # in their latest rated game
    points: int
    change: int
    games: int
    wins: int


class Seasons:
    def __init__(self, database: Database) -> None:
        self.lock = asyncio.Lock()  # held from reading a rating until its successor is stored
        self._database = database

    async def of(self, server: int) -> list[Season]:
        """The latest first. It is the only one that may be running."""
        sql = "SELECT number, name, began, ended FROM seasons WHERE server = ? ORDER BY number DESC"
        return [Season(*row) for row in await self._database.query(sql, server)] or [Season(PRESEASON)]

    async def start(self, server: int, name: str, now: float) -> Season:
        await self._require_rated(server)
        async with self.lock:
            latest, *_ = await self.of(server)
            if latest.ended is None and latest.number != PRESEASON:
                raise Refused("season_running", number=latest.number)
            season = Season(latest.number + 1, name, now)
            ending = _ending(server, latest._replace(ended=now)) if latest.ended is None else []
            await self._database.write([*ending, _saving(server, season)])
            return season

    async def end(self, server: int, number: int, now: float) -> Season:
        await self._require_rated(server)
        async with self.lock:
            latest, *_ = await self.of(server)
            if latest.ended is not None or latest.number != number:
                raise Refused("no_season_running")
            ended = latest._replace(ended=now)
            await self._database.write(_ending(server, ended))
            return ended

    async def standings(self, server: int, season: int, kind: str, skip: int, most: int) -> list[Standing]:
        return await self._standings(
            "ORDER BY place, user LIMIT ? OFFSET ?", server, season, kind, most, skip
        )

    async def standing(self, server: int, season: int, kind: str, user: int) -> Standing | None:
        return next(iter(await self._standings("WHERE user = ?", server, season, kind, user)), None)

    async def size(self, server: int, season: int, kind: str) -> int:
        """How many people have a standing."""
        sql = "SELECT count(*) FROM standings WHERE server = ? AND season = ? AND kind = ?"
        [(people,)] = await self._database.query(sql, server, season, kind)
        return int(people)

    async def _standings(self, which: str, *values: object) -> list[Standing]:
        rows = await self._database.query(
            "SELECT place, (SELECT name FROM holders WHERE game = it.game AND user = it.user),"
            " mean, spread, change, games, wins"
            f" FROM (SELECT {_PLACE} AS place, user, game, mean, spread, change, games, wins"
            f" FROM standings WHERE server = ? AND season = ? AND kind = ?) AS it {which}",
            *values,
        )
        return [
            Standing(place, name, Strength(mean, spread).points, *rest)
            for place, name, mean, spread, *rest in rows
        ]

    async def catch_up(self, server: int) -> int:
        """Rate the server's closed games, unless there are too many to wait for. How many are left."""
        [(waiting,)] = await self._database.query("SELECT count(*) FROM unrated WHERE server = ?", server)
        if waiting > MOST_RATED_ON_REQUEST:
            return int(waiting)
        for _ in range(waiting):
            await self._rate_next(server)
        return 0

    async def rate_all(self) -> None:
        for (server,) in await self._database.query("SELECT DISTINCT server FROM unrated"):
            while await self._rate_next(server):
                pass

    async def _require_rated(self, server: int) -> None:
        """A game belongs to the season in which it is rated, so none may be left over."""
        if await self.catch_up(server):
            raise Refused("busy")

    async def _rate_next(self, server: int) -> bool:
        """Whether there was one. Between seasons, a game is dropped unrated."""
        async with self.lock:
            sql = "SELECT game FROM unrated WHERE server = ? ORDER BY place LIMIT 1"
            if not (waiting := await self._database.query(sql, server)):
                return False
            [(game,)], (season, *_) = waiting, await self.of(server)
            statements: list[Statement] = [("DELETE FROM unrated WHERE game = ?", [(game,)])]
            try:
                if season.ended is None and (stored := await Archive(self._database).load(game)):
                    statements += await self._rating(stored, season.number)
            except DAMAGE as error:  # it must hold up no other
                log_failure(log, f"Game {game} cannot be rated", error)
            await self._database.write(statements)
            return True

    async def _rating(self, stored: StoredGame, season: int) -> list[Statement]:
        record, query = stored.record, self._database.query
        if not (table := ratings.entrants(record, stored.replay())):
            return []
        people = {it.key: it.won for it in table if isinstance(it.key, int)}
        rows = await query(
            "SELECT name, mean, spread FROM factors WHERE server = ? AND kind = ?", record.server, record.kind
        )
        rows += await query(
            "SELECT user, mean, spread FROM standings WHERE server = ? AND season = ? AND kind = ?"
            f" AND user IN ({', '.join('?' * len(people))})",
            *(record.server, season, record.kind, *people),
        )
        before: dict[Key, Strength] = {key: Strength(mean, spread) for key, mean, spread in rows}
        after = ratings.rate(table, ratings.setup_of(record), before)
        changes = {user: after[user].points - before.get(user, ratings.NEW_PLAYER).points for user in people}
        return [
            (
                "INSERT INTO standings VALUES (?, ?, ?, ?, ?, ?, ?, ?, 1, ?, NULL) ON CONFLICT DO UPDATE SET"
                " game = excluded.game, mean = excluded.mean, spread = excluded.spread,"
                " change = excluded.change, games = games + 1, wins = wins + excluded.wins",
                [
                    (record.server, season, record.kind, user, stored.id, *after[user], changes[user], won)
                    for user, won in people.items()
                ],
            ),
            (
                "INSERT OR REPLACE INTO factors VALUES (?, ?, ?, ?, ?)",
                [(record.server, record.kind, key, *it) for key, it in after.items() if key not in people],
            ),
        ]


def _saving(server: int, season: Season) -> Statement:
    return "INSERT OR REPLACE INTO seasons VALUES (?, ?, ?, ?, ?)", [(server, *season)]


def _ending(server: int, season: Season) -> list[Statement]:
    places = (
        "UPDATE standings SET place = final.place FROM"
        " (SELECT kind, user, rank() OVER (PARTITION BY kind ORDER BY mean DESC) AS place"
        " FROM standings WHERE server = ?1 AND season = ?2) AS final"
        " WHERE server = ?1 AND season = ?2 AND standings.kind = final.kind AND standings.user = final.user"
    )
    return [_saving(server, season), (places, [(server, season.number)])]
