"""A real bot's memory as games come and go: `python -m benchmarks.memory --games N`.

Each is a short masked game of Pirate on a fast clock, among new people in a new channel. To save time,
people talk, vote and take hints in every tenth game, and sit through the others.
"""

import argparse
import asyncio
import gc
import json
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from tipoff.cli.options import whole_number

from .load import UNLIMITED
from .loopback.client import Client
from .loopback.party import Party, Plan
from .loopback.process import Bot
from .loopback.server import Discord

SPEED = 20
AT_ONCE = 60
READINGS = 10
PLAN = Plan("pirate", 4, True, {"talk": "15", "vote": "15", "agents": "off"}, 3, 5, hints=1)
IDLE = replace(PLAN, idle=True, hints=0)


async def run(games: int, folder: Path) -> dict[int, int]:
    """Megabytes, by the number of games finished."""
    readings: dict[int, int] = {}
    async with (
        Discord(SPEED).serving() as discord,
        Bot(discord, folder, TIPOFF_REQUESTS_PER_SECOND=UNLIMITED) as bot,
    ):
        client, numbers, finished = Client(discord), iter(range(games)), 0

        async def keep_playing(server: int) -> None:
            nonlocal finished
            for number in numbers:
                party = Party(client, IDLE if number % 10 else PLAN, number, server)
                await party.play()
                discord.backend.delete_channel(party.channel)
                finished += 1
                if finished % (games // READINGS) == 0:
                    readings[finished] = round(bot.megabytes())
                    print(f"{finished:,} games: {readings[finished]} MB", file=sys.stderr)

        servers = [discord.backend.create_guild(f"Server {number}").id for number in range(AT_ONCE)]
        await bot.connect()
        await asyncio.gather(*map(keep_playing, servers))
    return readings


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=whole_number(READINGS, 10**5), default=10_000)
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    gc.disable()  # the harness keeps nearly all that it makes
    with tempfile.TemporaryDirectory() as folder:
        readings = asyncio.run(run(args.games, Path(folder)))
    *_, last = megabytes = list(readings.values())
    growth = last / megabytes[len(megabytes) // 2 - 1]
    if args.json:
        print(json.dumps({"games": args.games, "rss_mb": readings, "second_half_growth": growth}))
    else:
        print(f"Memory at the end is {growth:.2f} times what it was halfway.")


if __name__ == "__main__":
    main()
