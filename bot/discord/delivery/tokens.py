"""Speaks through the tokens of players' commands and clicks, which Discord's rate limit does not count.

A token lasts a quarter of an hour and is kept only in memory, so whatever uses one needs another way too.
"""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

import discord

from ...failures import is_passing
from ...host.clock import Clock
from ..screens.screen import Screen

TOKEN_SECONDS = 14 * 60  # with a minute to spare, as Discord counts an expired token against the bot
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Editable:
    """A message that a token can still change."""

    _edit: Callable[..., Awaitable[object]]
    _delete: Callable[[], Awaitable[object]]
    _clock: Clock
    _expires: float

    @property
    def is_usable(self) -> bool:
        return self._clock.now() < self._expires

    async def edit(self, screen: Screen) -> bool:
        return self.is_usable and await _worked(self._edit(**screen.edit_fields()))

    async def delete(self) -> bool:
        return self.is_usable and await _worked(self._delete())


class Tokens:
    """Those of one table's people, from what they have done in its channel."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._latest: dict[int, tuple[discord.Webhook, float]] = {}  # by person, with when they acted

    def keep(self, interaction: discord.Interaction) -> None:
        """Once it has been answered with a message."""
        self._latest[interaction.user.id] = interaction.followup, self._clock.now()

    def acted_since(self, user: int, moment: float) -> bool:
        return user in self._latest and self._latest[user][1] >= moment

    def answer_to(self, interaction: discord.Interaction) -> Editable:
        """The message that answers it, or that its answer has redrawn."""
        edit, delete = interaction.edit_original_response, interaction.delete_original_response
        return Editable(edit, delete, self._clock, self._clock.now() + TOKEN_SECONDS)

    async def whisper(self, user: int, screen: Screen) -> Editable | None:
        """A message in the channel that only `user` sees. `None` if it did not go out."""
        if not self.acted_since(user, self._clock.now() - TOKEN_SECONDS):
            return None
        webhook, acted = self._latest[user]
        try:
            message = await webhook.send(**screen.fields(), ephemeral=True, wait=True)
        except Exception as error:
            _note(error)
            self._latest.pop(user, None)
            return None
        return Editable(message.edit, message.delete, self._clock, acted + TOKEN_SECONDS)


async def _worked(request: Awaitable[object]) -> bool:
    try:
        await request
    except Exception as error:
        _note(error)
        return False
    return True


def _note(error: Exception) -> None:
    """Raises all but Discord's refusals and passing failures, after which the other way is taken."""
    if not (isinstance(error, discord.HTTPException) or is_passing(error)):
        raise error
    log.debug("A token did not work: %s", type(error).__name__)
