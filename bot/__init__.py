"""What touches the world: host, store, Discord, terminal and command line."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .discord.cog import AnyBot


async def setup(bot: "AnyBot") -> None:
    """The entry point of `await bot.load_extension("tipoff")`."""
    from .config import load_config
    from .discord.cog import Tipoff

    await bot.add_cog(Tipoff(bot, load_config(), guest=True))
