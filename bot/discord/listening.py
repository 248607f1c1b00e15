"""What players type, in a game's channel and in DMs."""

from contextlib import suppress

import discord

from games.commands import Refused, Speak

from ..host.host import Host
from ..host.table import Table, line_key
from . import actions
from .budget import Budget, Need
from .markdown import without_ids
from .outbox import Outbox
from .request import explain

_SPOKEN = (discord.MessageType.default, discord.MessageType.reply)


async def hear_channel(message: discord.Message, table: Table, outbox: Outbox) -> None:
    """Only living players' lines by day are part of the game, and only at an open table."""
    outbox.feed.live.scrolled()
    game, member = table.game, table.find(message.author.id)
    if game is None or game.end or member is None or message.type not in _SPOKEN:
        return
    if member.player not in game.alive:
        await outbox.dms.remind(message.author.id, "dead_talk")
    elif table.sheet.settings.masked:
        await outbox.dms.remind(message.author.id, "masked_talk")
    elif game.phase == game.talk_phase:
        replied = message.reference and message.reference.message_id
        lines = (
            line
            for line in reversed(game.lines)
            if replied and table.bookmarks.get(line_key(line)) == replied
        )
        reply_to = next((line.id for line in lines), None)
        text = without_ids(message.content, table)
        with suppress(Refused):
            await table.submit(
                Speak(member.player, text, None, None, reply_to, game.phase_number), message.id
            )


async def hear_dm(message: discord.Message, host: Host, budget: Budget, guest: bool) -> None:
    """A line that arrives gets no answer, which halves the requests of a masked table."""
    table = host.table_of(message.author.id) or host.haunted_by(message.author.id)
    if guest and not (table and table.game):
        return  # it may be meant for the host bot
    try:
        if table is None:
            raise Refused("no_seat")
        game = table.dealt
        if game.phase == game.talk_phase and table.occupies(message.author.id) and not game.settings.masked:
            raise Refused("talk_in_channel")
        await actions.say(table, message.author.id, message.content)
    except Exception as error:
        # A player must hear that a line went nowhere. A stranger's flood must not use up the games' requests.
        if table and table.game:
            await budget.turn(Need.HINT)
        elif not budget.spare():
            return
        with suppress(discord.Forbidden):
            await explain(error).post(message.channel)
