"""A bot with a long past: `python -m benchmarks.storage --games N`.

The stored games are copies of one that ten agents played, all in one server, which is the worst case for its
stats. Each time is set beside the same for a database of one game. 100,000 games take about 2 GB in TMPDIR.
"""

import argparse
import asyncio
import json
import sqlite3
import tempfile
import time
from collections.abc import Awaitable
from contextlib import aclosing, closing
from pathlib import Path
from random import Random

from detectors.agents import make_agent
from games.mafia import Mafia, MafiaSettings
from games.simulation import play_out
from tipoff.cli.options import whole_number
from tipoff.config import RETENTION_DAYS
from tipoff.store.archive import Archive, events_statement
from tipoff.store.database import Database
from tipoff.store.privacy import retention
from tipoff.store.records import Holder, TableRecord
from tipoff.store.stats import result_statements

from .loopback.client import Client
from .loopback.party import NAMES, Party, Plan
from .loopback.process import Bot, until
from .loopback.server import Discord

GROUPS = 1000  # of ten people, who take turns to play
EXPORTED = 3000  # after which the export is stopped


async def fill(path: Path, games: int, server: int, users: list[int]) -> None:
    players = NAMES[: len(users)]
    agents = {player: make_agent(player, seat) for seat, player in enumerate(players)}
    game = play_out(Mafia(players, MafiaSettings()), agents, Random(0))
    members = tuple(Holder(user, player, player) for user, player in zip(users, players, strict=True))
    record = TableRecord(
        "mafia", "discord", server, 1, MafiaSettings(), time.time(), members, time.time(), closed=True
    )
    async with aclosing(await Database.open(path)) as database:
        archive = Archive(database)
        first = (await archive.create(record)).id
        await database.write(
            [events_statement(first, record, 0, game.log), *result_statements(first, record, game)]
        )
        await archive.retire(first)
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript("PRAGMA journal_mode = OFF; PRAGMA cache_size = -500000")
        connection.execute("CREATE TEMP TABLE copies (n INTEGER PRIMARY KEY)")
        connection.executemany("INSERT INTO copies VALUES (?)", ((n,) for n in range(2, games + 1)))
        changed = {"id": "n", "game": "n", "user": f"user + (n % {GROUPS} << 40)"}
        for table in ("games", "holders", "events", "results", "scores"):
            columns = [column[1] for column in connection.execute(f"PRAGMA table_info({table})")]
            values = ", ".join(changed.get(column, column) for column in columns)
            connection.execute(
                f"INSERT INTO {table} SELECT {values} FROM copies CROSS JOIN {table} WHERE {columns[0]} = 1"
            )
        connection.execute("DELETE FROM unrated")
        connection.execute(
            "INSERT INTO standings SELECT server, 0, kind, user, max(game), random() / 1e19, 0.3, 0,"
            " count(*), sum(won), NULL FROM results GROUP BY user"
        )
        connection.commit()


async def measure(games: int, folder: Path) -> dict[str, float]:
    async with Discord().serving() as discord, Bot(discord, folder) as bot:
        client = Client(discord)
        party = Party(client, Plan(), 0)
        [server] = discord.backend.guilds
        await bot.start("doctor")  # so that no timed start is the one that compiles the code
        await bot.finished()
        await fill(bot.database, games, server, party.users)

        async def ask(command: str) -> None:
            if not await client.command(party.users[0], party.channel, f"mafia {command}"):
                raise RuntimeError(f"/mafia {command} got no answer:\n{bot.output[-2000:]}")

        async def start() -> None:
            await bot.connect()
            await ask("help")

        async def sweep() -> None:
            async with aclosing(await Database.open(bot.database)) as database:
                await retention.note_presence(database, {server}, time.time())
                await retention.expire(database, RETENTION_DAYS, time.time())

        async def back_up() -> None:
            await bot.start("backup")
            if await bot.finished():
                raise RuntimeError(bot.output[-2000:])

        figures = {
            "database_mb": bot.database.stat().st_size / 2**20,
            "start_s": await _timed(start()),
            "stats_s": await _timed(ask("stats")),
            "leaderboard_s": await _timed(ask("leaderboard")),
            "bot_mb": bot.megabytes(),
        }
        await bot.kill()
        figures |= {"sweep_s": await _timed(sweep()), "backup_s": await _timed(back_up())}
        return figures | (await _export(bot) if games > 2 * EXPORTED else {})


async def _export(bot: Bot) -> dict[str, float]:
    """It streams if the first file comes at once and memory then stays level."""

    def written(count: int) -> Awaitable[None]:
        return until(lambda: (bot.folder / "exports" / f"mafia-{count}.jsonl").exists(), "the export")

    await bot.start("export")
    first = await _timed(written(1))
    early = bot.megabytes()
    rest = await _timed(written(EXPORTED))
    return {
        "export_first_s": first,
        "export_games_a_second": EXPORTED / rest,
        "export_first_mb": early,
        "export_later_mb": bot.megabytes(),
    }


async def _timed(work: Awaitable[object]) -> float:
    began = time.perf_counter()
    await work
    return time.perf_counter() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=whole_number(2, 10**6), default=100_000)
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    results = []
    for games in (1, args.games):
        with tempfile.TemporaryDirectory() as folder:
            results.append(asyncio.run(measure(games, Path(folder))))
    baseline, full = results
    if args.json:
        print(json.dumps({"games": args.games, **full, "one_game": baseline}))
        return
    print(f"{'games':24}{args.games:10,}{1:10}")
    for key, value in full.items():
        print(f"{key:24}{value:10.2f}" + (f"{baseline[key]:10.2f}" if key in baseline else ""))


if __name__ == "__main__":
    main()
