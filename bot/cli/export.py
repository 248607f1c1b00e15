"""`tipoff export`: finished games from the database, a file each."""

import argparse
import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import aclosing
from pathlib import Path

from games.catalog import GAMES

from ..config import load_config
from ..errors import UserError
from ..exports import FORMATS, export
from ..store.archive import MAX_ID, Archive
from ..store.database import Database
from ..store.records import Stored
from ..transcript_files import write_new
from .options import add_json, whole_number


def arguments(parser: argparse.ArgumentParser) -> None:
    number = whole_number(1, MAX_ID)
    parser.add_argument(
        "numbers", nargs="*", type=number, metavar="NUMBER", help="default: every finished game"
    )
    parser.add_argument("--format", type=str.lower, choices=FORMATS, default="jsonl")
    parser.add_argument("--out", type=Path, default=Path("exports"), metavar="DIR", help="default: exports")
    parser.add_argument("--game", type=str.lower, choices=GAMES, help="only this game")
    parser.add_argument("--server", type=number, metavar="ID", help="only this Discord server")
    parser.add_argument("--replace", action="store_true", help="write over files that differ")
    add_json(parser)


def run(args: argparse.Namespace) -> None:
    count = asyncio.run(_export(args))
    if args.json:
        print(json.dumps({"games": count, "out": str(args.out)}))
    else:
        print(
            f"Games written to {args.out}: {count:,}" if count else "There are no finished games to export."
        )


async def _export(args: argparse.Namespace) -> int:
    config, count = load_config(), 0
    if not (args.numbers or config.database.exists()):
        return count
    async with aclosing(await Database.open(config.database)) as database:
        archive = Archive(database)
        games = _numbered(archive, args.numbers) if args.numbers else archive.finished(args.game, args.server)
        async for stored in games:
            name, data = export(stored, args.format, config.weights)
            write_new(args.out / name, data, replace=args.replace)
            count += 1
    return count


async def _numbered(archive: Archive, numbers: list[int]) -> AsyncIterator[Stored]:
    for number in numbers:
        stored = await archive.load(number)
        if stored is None or not stored.log:
            raise UserError(f"there is no game {number} in {archive.database.path}")
        if not stored.sheet.closed:
            raise UserError(f"game {number} is not over, so its roles are still secret")
        yield stored
