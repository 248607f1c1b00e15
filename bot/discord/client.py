"""Tipoff as a bot of its own."""

import asyncio
import logging
import signal
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from random import Random

import aiohttp
import discord
from discord.ext import commands

from ..config import Config
from ..errors import UserError
from .cog import Tipoff
from .permissions import invite_link
from .portal import BAD_TOKEN, NO_INTENT

log = logging.getLogger(__name__)


class TipoffBot(commands.AutoShardedBot):
    def __init__(self, config: Config, rng: Random | None = None) -> None:
        intents = discord.Intents(guilds=True, messages=True, message_content=config.message_content)
        super().__init__(
            command_prefix=(),
            help_command=None,
            intents=intents,
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        # discord.py looks through all its rate limits for stale ones whenever it meets a new channel.
        self.http._try_clear_expired_ratelimits = _once_a_minute(self.http._try_clear_expired_ratelimits)  # type: ignore[method-assign]
        self.tipoff = Tipoff(self, config, guest=False, rng=rng)

    async def setup_hook(self) -> None:
        await self.add_cog(self.tipoff)
        await self.tree.sync()

    async def on_ready(self) -> None:
        link = invite_link(self.application_id or 0)
        log.info("Ready as %s in %s servers. Invite link: %s", self.user, len(self.guilds), link)

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to look for."""


def _once_a_minute(work: Callable[[], None]) -> Callable[[], None]:
    at_most_once = lru_cache(maxsize=1)(lambda minute: work())
    return lambda: at_most_once(time.monotonic() // 60)


@contextmanager
def explained() -> Iterator[None]:
    """Turns a failure to connect into advice."""
    try:
        yield
    except discord.LoginFailure:
        raise UserError(BAD_TOKEN) from None
    except discord.PrivilegedIntentsRequired:
        raise UserError(NO_INTENT) from None
    except (aiohttp.ClientError, discord.HTTPException, discord.GatewayNotFound, TimeoutError) as error:
        raise UserError(f"cannot reach Discord ({error}). Check this machine's connection") from None


async def serve(config: Config, token: str) -> None:
    """Run until interrupted. Games in play go on at the next start."""
    with explained():
        async with TipoffBot(config) as bot:
            running = asyncio.create_task(bot.start(token))
            with suppress(NotImplementedError):  # Windows has no SIGTERM
                asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, running.cancel)
            with suppress(asyncio.CancelledError):
                await running
