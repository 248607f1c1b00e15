"""One command or click, and the private answer that it always gets."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field
from typing import Any

import discord
from discord import app_commands, ui

from games.engine.commands import Refused
from games.engine.settings import DEFAULT_LANGUAGE

from ..failures import log_failure
from ..host.host import Host
from ..host.table import Table
from ..presentation.words import Words
from ..refusals import Cause, cause_of
from ..store.database import StoreError
from .components.controls import view
from .delivery.live_message import LiveMessage
from .delivery.table_link import TableLink
from .languages import wording_at
from .screens.error_screens import explain
from .screens.markdown import MARKDOWN, channel_link
from .screens.screen import Screen

Answer = Screen | ui.Modal
AnyCommand = app_commands.Command[Any, ..., None]
SLOW_SECONDS = 1.5
log = logging.getLogger(__name__)


@dataclass
class Request:
    interaction: discord.Interaction
    host: Host
    links: dict[int, TableLink]
    wording: str = DEFAULT_LANGUAGE  # of the table that the request is about, once that is known
    # Whether the answer takes the place of the message that was clicked. By default, only of a private one.
    replaces_source: bool | None = None
    shows_in_tally: bool = False  # then the live message, redrawn, is answer enough
    _thinking: asyncio.Task[object] | None = field(default=None, init=False)

    @property
    def words(self) -> Words:
        return Words(self.wording, MARKDOWN)

    def reply(self, key: str, /, **values: object) -> Screen:
        return Screen(self.words(key, **values))

    @property
    def table_here(self) -> Table | None:
        return self.host.table_in(self.interaction.channel_id or 0)

    @property
    def user(self) -> int:
        return self.interaction.user.id

    def player(self, table: Table) -> str:
        """The caller's name in a game that has begun."""
        table.dealt  # noqa: B018  (refuses in a lobby)
        return table.member(self.user).player

    def here(self) -> Table:
        """This channel's table, or else its next sign-up."""
        if tables := self.host.tables_in(self.interaction.channel_id or 0):
            return tables[0]
        raise Refused("no_game")

    def mine(self) -> Table:
        """The caller's table in this channel or, in a channel that has none, the one that they are at."""
        own, here = self.host.tables_with(self.user), self.host.tables_in(self.interaction.channel_id or 0)
        if here or not own:
            return next((table for table in here if table in own), None) or self.here()
        if len(own) > 1:
            raise Refused("which_game", channels=tuple(map(channel_link, own)))
        return own[0]

    async def require_may_speak(self, table: Table) -> None:
        """In the game's own server, Discord itself turns away someone who is timed out."""
        if self.interaction.guild_id != table.record.server and table.id in self.links:
            await self.links[table.id].members.require_may_speak(self.user)

    async def think(self) -> None:
        """Buy time beyond Discord's three seconds."""
        await self._think()

    def _think(self) -> asyncio.Task[object]:
        if self._thinking is None:
            self._thinking = asyncio.create_task(
                self.interaction.response.defer(ephemeral=True, thinking=True)
            )
        return self._thinking

    async def answer(self, action: Callable[["Request"], Awaitable[Answer]]) -> None:
        """Only the caller sees an answer. Errors stop here, so that a host bot's handlers are left alone."""
        live = self._clicked_live_message
        with live.clicked() if live else nullcontext():
            await self._answer(action)

    async def _answer(self, action: Callable[["Request"], Awaitable[Answer]]) -> None:
        slow = asyncio.get_running_loop().call_later(SLOW_SECONDS, self._think)
        try:
            await self._find_wording()
            answer = await action(self)
        except Exception as error:
            answer, self.shows_in_tally = explain(error, self.words), False
        finally:
            slow.cancel()
        try:
            if self._thinking:
                await self._thinking
            await self._show(answer)
            if self._link and isinstance(answer, Screen) and self.user in self.here().attending:
                self._link.tokens.keep(self.interaction)
        except Exception as error:
            log_failure(log, "An answer did not reach its player", error)
            if cause_of(error) in (Cause.TEXT_BLOCKED, Cause.BAD_REQUEST):
                with suppress(discord.HTTPException):
                    await self._show(self.reply("reply.not_shown", code=getattr(error, "code", 0)))

    async def _find_wording(self) -> None:
        if table := self.table_here or (
            None if self.interaction.guild_id else self.host.seats.table_of(self.user)
        ):
            self.wording = table.wording
            return
        with suppress(StoreError):  # whatever was asked for may not need the database
            self.wording = await wording_at(self.host, self.interaction)

    async def _show(self, answer: Answer) -> None:
        interaction, response, source = self.interaction, self.interaction.response, self.interaction.message
        if isinstance(answer, ui.Modal) and not response.is_done():
            await response.send_modal(answer)
            return
        if isinstance(answer, ui.Modal):  # a form can only be the first answer
            answer = self.reply("reply.press_again")
        private = source is not None and source.flags.ephemeral
        if self._thinking:
            await interaction.edit_original_response(**answer.edit_fields())
        elif source and interaction.guild_id and not private and not response.is_done() and self._from_menu:
            await self._answer_shared_menu(source, answer)
        elif response.is_done():
            await interaction.followup.send(**answer.fields(), ephemeral=True)
        elif (private if self.replaces_source is None else self.replaces_source) and not answer.file:
            await response.edit_message(**answer.fields())  # a private menu turns into its result
        else:
            await response.send_message(**answer.fields(), ephemeral=True)

    async def _answer_shared_menu(self, source: discord.Message, answer: Screen) -> None:
        try:
            redrawn = await self._clear_menu(source)
        except discord.NotFound as error:
            if cause_of(error) is not Cause.MESSAGE_GONE:  # as when it is posted anew just then
                raise
            await self.interaction.response.send_message(**answer.fields(), ephemeral=True)
            return
        if not (redrawn and self.shows_in_tally):
            await self.interaction.followup.send(**answer.fields(), ephemeral=True)

    async def _clear_menu(self, source: discord.Message) -> bool:
        """Only an edit clears a shared menu for the next choice. Gives whether it redrew the live message."""
        if self._link and (live := self._clicked_live_message):
            await live.redraw_as_answer(self.interaction, self._link.tokens.answer_to(self.interaction))
            return True
        await self.interaction.response.edit_message(view=view(ui.View.from_message(source).children))
        return False

    @property
    def _link(self) -> TableLink | None:
        return self.links.get(table.id) if (table := self.table_here) else None

    @property
    def _clicked_live_message(self) -> LiveMessage | None:
        live = self._link and self._link.feed.live
        return live if live and live.is_current(self.interaction.message) else None

    @property
    def _from_menu(self) -> bool:
        return "values" in (self.interaction.data or ())


@dataclass(frozen=True)
class CommandContext:
    """Where the commands hand in their work."""

    host: Host
    answer: Callable[[discord.Interaction, Callable[[Request], Awaitable[Answer]]], Awaitable[None]]
