"""`tipoff export`: finished games from the database, a file each."""

import argparse
import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import aclosing
from pathlib import Path

from games.catalog import GAMES

from ..config import Config, load_config
from ..errors import UserError
from ..presentation.exports import FORMATS, export
from ..store.archive import DAMAGE, MAX_ID, Archive
from ..store.database import Database
from .options import add_json, add_replace, whole_number
from .private_files import write_new
from .problems import print_problem


def arguments(parser: argparse.ArgumentParser) -> None:
    number = whole_number(1, MAX_ID)
    parser.add_argument(
        "numbers", nargs="*", type=number, metavar="NUMBER", help="default: every finished game"
    )
    parser.add_argument("--format", type=str.lower, choices=FORMATS, default="jsonl", help="default: jsonl")
    parser.add_argument("--out", type=Path, default=Path("exports"), metavar="DIR", help="default: exports")
    parser.add_argument("--game", type=str.lower, choices=GAMES, help="with no NUMBER: only this game")
    parser.add_argument(
        "--server", type=number, metavar="ID", help="with no NUMBER: only this Discord server"
    )
    add_replace(parser)
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    """A game that cannot be written is reported, and the others still are."""
    config = load_config()
    written, skipped = asyncio.run(_export(args, config))
    if args.json:
        print(json.dumps({"games": written, "out": str(args.out), "skipped": skipped}))
    elif skipped:
        print(f"Games written to {args.out}: {written:,}. Skipped: {len(skipped):,}")
    elif written:
        print(f"Games written to {args.out}: {written:,}")
    else:
        print(f"There are no finished games to export in {config.database}.")
    return int(bool(skipped))


async def _export(args: argparse.Namespace, config: Config) -> tuple[int, list[int]]:
    """How many games were written, and the numbers of those that were not."""
    written = 0
    skipped: list[int] = []
    if not config.database.exists():  # opening it would make one
        if args.numbers:
            raise UserError(f"there is no database at {config.database}; is TIPOFF_HOME the bot's?")
        return written, skipped
    async with aclosing(await Database.open(config.database)) as database:
        archive = Archive(database)
        async for number in _numbers(archive, args):
            try:
                name, data = await _file(archive, number, args.format, config.weights)
                write_new(args.out / name, data, replace=args.replace)
                written += 1
            except UserError as error:
                print_problem(error)
                skipped.append(number)
    return written, skipped


async def _numbers(archive: Archive, args: argparse.Namespace) -> AsyncIterator[int]:
    if args.numbers:
        for number in dict.fromkeys(args.numbers):
            yield number
    else:
        async for number in archive.finished_ids(args.game, args.server):
            yield number


async def _file(archive: Archive, number: int, file_format: str, weights: Path) -> tuple[str, bytes]:
    try:
        stored = await archive.load(number)
        if stored is None or not stored.log:
            raise UserError(f"there is no game {number} in {archive.database.path}")
        if not stored.record.closed:
            raise UserError(f"game {number} is not over, so its roles are still secret")
        return export(stored, file_format, weights)
    except DAMAGE as error:
        cause = type(error).__name__
        raise UserError(f"game {number} is damaged ({cause}); a backup may hold it whole") from error
