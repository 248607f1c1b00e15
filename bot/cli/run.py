"""`tipoff`: run the bot."""

import argparse
import asyncio
import gc
import logging
import sys
import time
from collections.abc import Awaitable

from ..config import load_config
from ..discord.portal import NO_TOKEN

COLLECTING_SECONDS = 60
COLLECTING_SHARE = 0.002  # of the time, so that a busy bot is stopped less often


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Settings come from the environment and from .env; .env.example explains each."


def run(args: argparse.Namespace) -> int:
    config = load_config()
    if config.token is None:
        print(NO_TOKEN, file=sys.stderr)
        return 1

    import discord

    from ..discord.client import serve

    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # there is no voice chat to miss
    discord.utils.setup_logging()
    logging.getLogger("apscheduler").setLevel(logging.WARNING)
    if sys.platform == "win32":
        from asyncio import run as run_loop
    else:
        from uvloop import run as run_loop
    run_loop(_collecting_garbage(serve(config, config.token)))
    return 0


async def _collecting_garbage(serving: Awaitable[None]) -> None:
    """With 500 games a full collection stops them all for half a second, and by default that is frequent.

    They are still needed: each of discord.py's interactions is a cycle, and those that lived a while pile up.
    """
    gc.freeze()
    gc.set_threshold(2000, 5, 300)

    def collect() -> None:
        began = time.perf_counter()
        gc.collect()
        rest = max(COLLECTING_SECONDS, (time.perf_counter() - began) / COLLECTING_SHARE)
        asyncio.get_running_loop().call_later(rest, collect)

    collect()
    await serving
