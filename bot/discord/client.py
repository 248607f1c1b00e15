"""Tipoff as a bot of its own."""

import asyncio
import logging
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from random import Random

import aiohttp
import discord
from discord.ext import commands

from ..certificates import certificate_advice
from ..config import Config
from ..errors import UserError
from ..failures import is_passing
from ..host.clock import Clock
from .cog import Tipoff
from .permissions import invite_link
from .portal import BAD_TOKEN, NO_INTENT

log = logging.getLogger(__name__)


class TipoffBot(commands.AutoShardedBot):
    def __init__(self, config: Config, rng: Random | None = None, clock: Clock | None = None) -> None:
        intents = discord.Intents(guilds=True, messages=True, message_content=config.message_content)
        super().__init__(
            command_prefix=(),
            help_command=None,
            intents=intents,
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self.tipoff = Tipoff(self, config, guest=False, rng=rng, clock=clock)

    async def setup_hook(self) -> None:
        await self.add_cog(self.tipoff)
        await self.tree.sync()

    async def on_ready(self) -> None:
        link = invite_link(self.application_id or 0)
        log.info("Ready as %s in %s servers. Invite link: %s", self.user, len(self.guilds), link)

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to look for."""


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
        if isinstance(error, discord.HTTPException) and not is_passing(error):
            raise UserError(f"Discord refused the bot's start: {' '.join(str(error).split())}") from None
        advice = certificate_advice(error) or "Check this machine's connection"
        raise UserError(f"cannot reach Discord ({error}). {advice}") from None


async def serve(config: Config, token: str) -> None:
    """Run until interrupted. Games in play go on at the next start."""
    with explained():
        async with TipoffBot(config) as bot:
            running = asyncio.create_task(bot.start(token))
            with suppress(NotImplementedError):  # Windows has no SIGTERM
                asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, running.cancel)
            with suppress(asyncio.CancelledError):
                await running
