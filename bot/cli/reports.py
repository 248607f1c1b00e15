"""`tipoff reports`: the problems that players have reported with /tipoff report."""

import argparse
import asyncio
import json
from contextlib import aclosing
from datetime import UTC, datetime
from pathlib import Path

from games.engine.text import clean_line

from ..config import load_config
from ..store.database import Database
from ..store.servers import Servers
from .options import add_json


def arguments(parser: argparse.ArgumentParser) -> None:
    add_json(parser)


def run(args: argparse.Namespace) -> None:
    path = load_config().database
    rows = asyncio.run(_read(path)) if path.exists() else []  # opening it would make one
    reports = [
        {
            "at": datetime.fromtimestamp(at, UTC).isoformat(timespec="minutes"),
            "server": str(server),
            "user": str(user),
            "text": text,
        }
        for at, server, user, text in rows
    ]
    # A player's line breaks and escape codes must not forge a report or drive the terminal.
    lines = [
        f"{it['at']}  server {it['server']}, user {it['user']}: {clean_line(it['text'])}" for it in reports
    ]
    if args.json:
        print(json.dumps({"reports": reports}))
    else:
        print("\n".join(lines) or f"There are no reports in {path}.")


async def _read(path: Path) -> list[tuple[float, int, int, str]]:
    async with aclosing(await Database.open(path)) as database:
        return await Servers(database).reports()
