"""`tipoff play`: a game in the terminal against agents."""

import argparse
import asyncio
import logging
import os
import signal
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from logging.handlers import MemoryHandler
from random import Random, SystemRandom

from games.aliases import ALIASES
from games.catalog import GAMES
from games.engine.settings import MAX_PHASE_SECONDS, MIN_PHASE_SECONDS

from ..config import load_config
from ..errors import UserError
from ..host.host import Host
from ..presentation.catalogue import themes
from ..presentation.words import Words
from ..terminal import orphans
from ..terminal.app import Terminal, clear_tables
from ..terminal.offers import Offer, Wishes, asked_for, on_the_menu
from .options import add_table, whole_number


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", type=str.lower, choices=GAMES, help="default: choose from a menu")
    add_table(parser)
    parser.add_argument("--name", help="your name at the table; default: a made-up one")
    parser.add_argument(
        "--seconds",
        type=whole_number(MIN_PHASE_SECONDS, MAX_PHASE_SECONDS),
        metavar="S",
        help="the length of a day or of the talk; default: 150 for Mafia, 240 for Pirate",
    )
    parser.add_argument("--theme", type=str.lower, choices=themes(), help="other words for Mafia")
    parser.add_argument("--seed", type=int, metavar="S", help="the same seed deals the same names and roles")
    parser.add_argument("--no-hints", action="store_true", help="play without hints")


def wishes(args: argparse.Namespace) -> Wishes:
    return Wishes(args.players, args.seconds, args.skill, args.theme)


def run(args: argparse.Namespace) -> int:
    asked = asked_for(args.game, args.setup, wishes(args))
    if not (os.isatty(0) and os.isatty(1) and os.isatty(2)) or os.environ.get("TERM") == "dumb":
        raise UserError(Words.plain()("terminal.no_terminal"))
    # Warnings wait until the screen is given back, and a model's download draws no bar across it.
    os.environ["TQDM_DISABLE"] = os.environ["HF_HUB_DISABLE_PROGRESS_BARS"] = "1"
    logging.getLogger().addHandler(MemoryHandler(1000, logging.CRITICAL, logging.StreamHandler(sys.stderr)))
    return asyncio.run(_play(args, asked))


async def _play(args: argparse.Namespace, asked: Offer) -> int:
    async with sitting(args, asked) as app:
        if sys.platform != "win32":
            for closing in (signal.SIGHUP, signal.SIGTERM):
                asyncio.get_running_loop().add_signal_handler(closing, app.exit)
        if error := await app.run_async():
            raise error
        return app.return_code or 0


@asynccontextmanager
async def sitting(args: argparse.Namespace, asked: Offer) -> AsyncIterator[Terminal]:
    """The app on a host of its own. It resumes nothing: a game in play may be another terminal's."""
    rng = SystemRandom() if args.seed is None else Random(args.seed)
    name = rng.choice(ALIASES)
    first = asked if args.game or args.setup else None
    config = load_config()
    host = await Host.open(config, "terminal", rng)
    try:
        if worker := host.line_scorer(config.detector):
            # Its process must start before Textual replaces standard error with an object that has no file.
            worker.warm()
            await asyncio.sleep(0)
        await orphans.end_orphans(host, config.home)
        app = Terminal(host, on_the_menu(wishes(args)), first, args.name or name, not args.no_hints)
        with orphans.running(config.home, app.number):
            try:
                yield app
            finally:
                await clear_tables(host)
    finally:
        await host.close()
