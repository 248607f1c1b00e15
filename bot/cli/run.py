"""`tipoff`: run the bot."""

import argparse
import asyncio
import gc
import logging
import sys

from ..config import load_config
from ..discord.portal import NO_TOKEN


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
    # With 1,000 games a full collection stops the bot for 0.3 s, and by default one comes every five seconds.
    gc.freeze()
    gc.set_threshold(2000, 5, 300)
    asyncio.run(serve(config, config.token))
    return 0
