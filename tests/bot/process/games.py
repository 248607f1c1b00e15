"""Short games for a real bot process."""

import asyncio
from contextlib import asynccontextmanager

from benchmarks.loopback.client import Client
from benchmarks.loopback.party import Party, Plan

LONG_DAY = Plan("mafia", 5, True, {"day": "1h", "agents": "off"}, line_seconds=3, vote_seconds=5)


@asynccontextmanager
async def playing(discord, plan=LONG_DAY):
    """Gives the people's client and their party, which plays until the block ends."""
    client = Client(discord)
    party = Party(client, plan, 1)
    game = asyncio.create_task(party.play())
    try:
        yield client, party
    finally:
        game.cancel()
        await asyncio.gather(game, return_exceptions=True)


def lines(party):
    """How many lines the bot has acknowledged."""
    return sum(len(receipts.lines) for receipts in party.receipts)
