"""The suggestions under a command's option for a player."""

import discord
from discord.app_commands import Choice

from detectors.speech import names

from ...host.host import Host
from ...host.seats.typed_orders import other_names
from ..components.controls import MAX_OPTIONS


def suggestions(
    host: Host, interaction: discord.Interaction, typed: str, *, living: bool
) -> list[Choice[str]]:
    """From the game in this channel."""
    table = host.table_in(interaction.channel_id or 0)
    if table is None or table.game is None:
        return []
    fitting = names.suggest(typed, other_names(table, table.game.alive if living else table.game.players))
    return [Choice(name=player, value=player) for player in fitting[:MAX_OPTIONS]]
