"""Brings each player who wants hints one message a day, and keeps it up to date.

It is whispered in the channel through their latest token. It is a DM if they have none, or if the game is
slow, when they are seldom looking at the channel.
"""

from contextlib import suppress

import discord

from games.engine import events as ev
from games.engine.game import Game

from ....host.hint_service import has_hint
from ....host.table import Table
from ...screens import private_screens
from ...screens.screen import Screen
from ..budget import Budget, Priority
from ..channel import Rejected
from ..tokens import Editable, Tokens
from .direct_messages import DirectMessages, side_by_side

WHISPERED = -1  # in a hint's bookmark, in place of the id of its DM
RETRY_SECONDS = 5


class HintFeed:
    def __init__(self, table: Table, budget: Budget, dms: DirectMessages, tokens: Tokens) -> None:
        self._job = table.jobs.add(self._deliver)
        self._table = table
        self._budget = budget
        self._dms = dms
        self._tokens = tokens
        self._whispers: dict[int, tuple[int, Editable]] = {}  # by person, with the round that it is for
        # What the last process, or a failed request, may have sent without hearing so.
        self._inherited = len(table.game.log) if table.game else 0
        self._unconfirmed: set[str] = set()
        # By person. After a restart, sending every hint again would take minutes of requests.
        self._sent = {
            holder.user: table.game.hints.get(holder.player)
            for place, holder in enumerate(table.record.holders)
            if table.game and _key(table.game, place) in table.bookmarks
        }

    def changed(self) -> None:
        if self._due():
            self._job.trigger()

    def answered(self, interaction: discord.Interaction, hint: ev.Hint) -> None:
        """Someone has asked for `hint`. In a quick game, the answer is then what is kept up to date."""
        if not self._table.record.is_slow and interaction.guild_id:
            user = interaction.user.id
            self._sent[user] = hint
            self._whispers[user] = _round(self._table.dealt), self._tokens.answer_to(interaction)

    def _due(self) -> list[tuple[int, int, ev.Hint]]:
        hints = self._table.game.hints if self._table.game else {}
        return [
            (place, holder.user, hint)
            for place, holder in enumerate(self._table.record.holders)
            if holder.user is not None and holder.hints and (hint := hints.get(holder.player))
            if hint is not self._sent.get(holder.user)
        ]

    async def _deliver(self) -> None:
        await side_by_side(self._send(*due) for due in self._due())

    async def _send(self, place: int, user: int, hint: ev.Hint) -> None:
        table, game = self._table, self._table.dealt
        if has_hint(game, hint.player) and game.phase_spec.hints and table.occupies(user):
            key, screen = _key(game, place), private_screens.hint(table, hint)
            if not (await self._whisper(key, user, screen) or await self._dm(key, user, screen)):
                self._job.trigger_in(RETRY_SECONDS)
                return
        self._sent[user] = hint

    async def _whisper(self, key: str, user: int, screen: Screen) -> bool:
        table, today = self._table, _round(self._table.dealt)
        day, whisper = self._whispers.get(user, (None, None))
        if whisper and day == today and await whisper.edit(screen):
            return True
        if table.record.is_slow or not (whisper := await self._tokens.whisper(user, screen)):
            return False
        self._whispers[user] = today, whisper
        if key not in table.bookmarks:
            await table.bookmark({key: WHISPERED})
        return True

    async def _dm(self, key: str, user: int, screen: Screen) -> bool:
        """Whether it is done with. An update waits for a spare request."""
        table = self._table
        message = table.bookmarks.get(key, WHISPERED)
        if message == WHISPERED:
            earlier = table.dealt.log[: self._inherited]
            inherited = any(isinstance(it, ev.Hint) and it.t >= table.dealt.began for it in earlier)
            doubtful = key in self._unconfirmed or (inherited and key not in table.bookmarks)
            self._unconfirmed.add(key)
            after = self._dms.heard_from(user) if doubtful else None
            await table.bookmark({key: await self._dms.send(user, screen, key, Priority.HINT, after)})
            self._unconfirmed.discard(key)
        elif message:
            if not self._budget.spare(Priority.FRESHER_HINT):
                return False
            with suppress(Rejected):
                channel = await self._dms.channel(user, Priority.HINT)
                await channel.edit(message, self._dms.signed(screen))
        return True


def _round(game: Game) -> int:
    """Of talk, which its vote shares."""
    return game.rounds[game.talk_phase]


def _key(game: Game, place: int) -> str:
    return f"hint:{place}:round {_round(game)}"
