"""A game's channel. Trouble with one message is not taken for the loss of the channel."""

import logging
from collections.abc import Awaitable

import discord

from ..failures import is_passing
from .screen import Screen

UNKNOWN_MESSAGE, THREAD_ARCHIVED = 10008, 50083

log = logging.getLogger(__name__)


class Channel:
    """A passing failure raises, and so does a `Forbidden` or `NotFound` that is about the channel itself."""

    def __init__(self, client: discord.Client, channel: int) -> None:
        self._channel = client.get_partial_messageable(channel)

    async def send(self, screen: Screen, nonce: str) -> int:
        """The message's id, or 0 if Discord will not have this one."""
        try:
            message = await screen.post(self._channel, nonce)
        except discord.HTTPException as error:
            deleted = error.code == UNKNOWN_MESSAGE  # the answer to a repeat, if the first one is gone
            if is_passing(error) or (isinstance(error, discord.Forbidden | discord.NotFound) and not deleted):
                raise
            log.warning("Discord refused message %s with code %s", nonce, error.code)
            return 0
        return message.id

    async def edit(self, message: int, screen: Screen) -> bool:
        return await _reaches(screen.edit(self._channel.get_partial_message(message)))

    async def delete(self, message: int) -> None:
        await _reaches(self._channel.get_partial_message(message).delete())


async def _reaches(request: Awaitable[None]) -> bool:
    """Not if the message is gone, or is in an archived thread, which only a new message reopens."""
    try:
        await request
    except discord.HTTPException as error:
        if not (isinstance(error, discord.NotFound) or error.code == THREAD_ARCHIVED):
            raise
        return False
    return True
