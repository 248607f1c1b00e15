"""`tipoff backup`: a copy of the database as it stood at one moment. A running bot is not held up."""

import argparse
import json
import os
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

from ..config import load_config
from ..errors import UserError
from .options import add_json
from .private_files import private_draft


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "out", nargs="?", default=".", metavar="PATH", help="a new file, or a folder (default: .)"
    )
    parser.add_argument("--replace", action="store_true", help="write over an earlier backup")
    add_json(parser)
    parser.epilog = (
        "To restore: stop the bot, delete tipoff.db* in its data folder, copy the backup to tipoff.db."
    )


def run(args: argparse.Namespace) -> None:
    database, out = load_config().database.resolve(), Path(args.out)
    if not database.is_file():
        raise UserError(f"there is no database at {database}; is TIPOFF_HOME the bot's?")
    if out.is_dir() or args.out.endswith(("/", os.sep)):
        out /= f"tipoff-{datetime.now():%Y%m%d-%H%M%S}.db"
    if not out.parent.is_dir():  # it may be a disk that is not mounted
        raise UserError(f"there is no folder {out.parent}")
    if out.resolve() in (database.with_name(database.name + end) for end in ("", "-wal", "-shm")):
        raise UserError(f"{out} is the database itself; choose another name")
    if out.exists() and not args.replace:
        raise UserError(f"{out} exists; choose another name, or pass --replace")
    with private_draft(out) as copy:
        games = _copy(database, copy)
        with copy.open("rb+") as written:
            os.fsync(written.fileno())
    if args.json:
        print(json.dumps({"out": str(out), "games": games, "bytes": out.stat().st_size}))
    else:
        print(f"Backed up to {out}. Games: {games:,}. It holds names, chat and live roles: keep it private.")


def _copy(database: Path, copy: Path) -> int:
    try:
        with closing(sqlite3.connect(database)) as source:
            source.execute("SELECT 1 FROM games LIMIT 0")  # or VACUUM would blame damage on the copy
            source.execute("VACUUM INTO ?", [str(copy)])
        with closing(sqlite3.connect(copy)) as copied:
            if (verdict := copied.execute("PRAGMA quick_check").fetchone()[0]) != "ok":
                raise sqlite3.DatabaseError(verdict)
            return int(copied.execute("SELECT count(*) FROM games").fetchone()[0])
    except sqlite3.Error as error:
        raise UserError(f"cannot back up {database}: {error}") from error
