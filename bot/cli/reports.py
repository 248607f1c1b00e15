"""`tipoff reports`: the problems that players have reported with /tipoff report."""

import argparse
import asyncio
import json
from contextlib import aclosing
from datetime import UTC, datetime

from games.engine.text import clean_line

from ..config import load_config
from ..store.database import Database
from ..store.servers import Servers
from .options import add_json


def arguments(parser: argparse.ArgumentParser) -> None:
    add_json(parser)


def run(args: argparse.Namespace) -> None:
    reports = [
        {
            "at": datetime.fromtimestamp(at, UTC).isoformat(timespec="minutes"),
            "server": str(server),
            "user": str(user),
            "text": text,
        }
        for at, server, user, text in asyncio.run(_read())
    ]
    # A player's line breaks and escape codes must not forge a report or drive the terminal.
    lines = [
        f"{it['at']}  server {it['server']}, user {it['user']}: {clean_line(it['text'])}" for it in reports
    ]
    print(
        json.dumps({"reports": reports})
        if args.json
        else "\n".join(lines) or "Nobody has reported a problem."
    )


async def _read() -> list[tuple[float, int, int, str]]:
    async with aclosing(await Database.open(load_config().database)) as database:
        return await Servers(database).reports()
