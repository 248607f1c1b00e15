"""Games under faults: `python -m benchmarks.faults [FAULT...]`.

A real bot process hosts open and masked games of Mafia and Pirate, on a fast clock, while one kind of fault
strikes again and again. Then the games are played out and audited. Exits with 1 if anything went wrong.
"""

import argparse
import asyncio
import json
import resource
import signal
import sqlite3
import sys
import tempfile
from collections.abc import Awaitable, Callable, Sequence
from contextlib import closing, suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from random import Random
from typing import Any

from .loopback.audit import audit, stored_games
from .loopback.client import Client
from .loopback.party import Party, Plan
from .loopback.process import Bot, until
from .loopback.server import Discord

SPEED = 15
PLAY_OUT_SECONDS = 300
READER = "pu-lie"  # a detector that reads lines, so that there is a worker to kill
_MAFIA = {"day": "30", "night": "15"}
_PIRATE = {"talk": "30", "vote": "20"}
_QUICK: dict[str, Any] = {"line_seconds": 3, "vote_seconds": 10}
PLANS = (
    Plan("mafia", 5, False, _MAFIA, **_QUICK),
    Plan("mafia", 5, True, {**_MAFIA, "seats": 7}, **_QUICK, double_clicks=True),
    Plan("pirate", 4, True, _PIRATE, **_QUICK),
    Plan("pirate", 5, False, _PIRATE, **_QUICK, double_clicks=True),
    Plan("mafia", 7, False, _MAFIA, **_QUICK, double_clicks=True),
    Plan("mafia", 8, True, {**_MAFIA, "agents": "off"}, **_QUICK),
)


@dataclass(frozen=True)
class Harness:
    discord: Discord
    bot: Bot
    rng: Random

    async def wait(self, most: float) -> None:
        await asyncio.sleep(self.rng.uniform(0, most))


async def kill(harness: Harness) -> None:
    """Half of the kills fall where they hurt most: Discord has acted, and the bot has not heard so."""
    bot, discord = harness.bot, harness.discord
    await harness.wait(4)
    if harness.rng.random() < 0.5:

        def strike() -> None:
            discord.on_stored = lambda: None
            bot.process.kill()

        discord.on_stored = strike
        with suppress(TimeoutError):
            await until(lambda: not bot.running, "a request", 3)
        discord.on_stored = lambda: None
    await bot.kill()
    await bot.connect()


def failing_requests(odds: dict[str, float]) -> Callable[[Harness], Awaitable[None]]:
    async def fail_for_a_while(harness: Harness) -> None:
        harness.discord.odds = odds
        await asyncio.sleep(1)
        await harness.wait(2)
        harness.discord.odds = {}

    return fail_for_a_while


async def drop_gateway(harness: Harness) -> None:
    await harness.wait(2)
    gateway = harness.discord.gateway
    if (how := harness.rng.choice(("cut", "reconnect", "forget", "outage"))) == "outage":
        async with gateway.down():
            await harness.wait(4)
    else:
        gateway.drop(how)
    await until(lambda: gateway.connected, "the bot to come back")


async def fill_disk(harness: Harness) -> None:
    """With no file allowed past its first byte, every write fails as it does on a full disk."""
    await harness.wait(2)
    usual = resource.prlimit(harness.bot.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(harness.bot.process.pid, resource.RLIMIT_FSIZE, (0, usual[1]))
    await asyncio.sleep(0.5)
    await harness.wait(2)
    resource.prlimit(harness.bot.process.pid, resource.RLIMIT_FSIZE, usual)


async def lock_database(harness: Harness) -> None:
    await harness.wait(2)
    with closing(sqlite3.connect(harness.bot.database, timeout=30)) as other:
        other.execute("BEGIN IMMEDIATE")
        await asyncio.sleep(2.5)
        await harness.wait(2)


async def stop_worker(harness: Harness) -> None:
    """SIGSTOP hangs it. Either way the bot must notice, and get a new one going."""
    bot, ready = harness.bot, "detector is ready"
    await until(lambda: ready in bot.output, "the worker", 300)
    await harness.wait(4)
    before = bot.output.count(ready)
    for worker in bot.workers():  # the one that draws the endings too
        worker.send_signal(signal.SIGSTOP if before % 2 == 0 else signal.SIGKILL)
    await until(lambda: bot.output.count(ready) > before, "a new worker", 300)


# Each fault, and how often it strikes in a full run. Simultaneous clicks are part of every run.
FAULTS: dict[str, tuple[Callable[[Harness], Awaitable[None]], int]] = {
    "kill": (kill, 200),
    "429": (failing_requests({"429": 0.3}), 20),
    "5xx": (failing_requests({"5xx before": 0.05, "5xx after": 0.15, "no reply": 0.05}), 20),
    "gateway": (drop_gateway, 20),
    "full-disk": (fill_disk, 20),
    "locked-disk": (lock_database, 10),
    "worker": (stop_worker, 6),
}


async def run(
    faults: Sequence[str], folder: Path, seed: int, plans: Sequence[Plan] = PLANS
) -> dict[str, Any]:
    """`faults` strike one after another. The seed fixes them and the players' choices, but not the races."""
    settings = {"TIPOFF_REQUESTS_PER_SECOND": str(50 * SPEED)}
    settings |= {"TIPOFF_DETECTOR": READER} if "worker" in faults else {}
    async with Discord(SPEED, seed=seed).serving() as discord, Bot(discord, folder, **settings) as bot:
        client, harness, over = Client(discord), Harness(discord, bot, Random(seed)), False
        parties = [Party(client, plan, 100 * seed + number) for number, plan in enumerate(plans)]

        async def keep_playing(party: Party) -> None:
            while not over:
                await party.play()

        await bot.connect()
        playing = asyncio.gather(*map(keep_playing, parties))
        for number, fault in enumerate(faults, 1):
            await FAULTS[fault][0](harness)
            if sys.stderr.isatty():
                print(f"\r{fault}: {number} of {len(faults)}", end="\r", file=sys.stderr)
        over = True
        with suppress(TimeoutError):
            await asyncio.wait_for(playing, PLAY_OUT_SECONDS)
            await until(lambda: not bot.games_in_play(), "the last messages", 30)
        await bot.kill()
        (folder / "bot.log").write_text(bot.output, "utf-8")
    games = await stored_games(bot.database, parties)
    receipts = [it for party in parties for it in party.receipts]
    return {
        "strikes": len(faults),
        "games": len(receipts),
        "acknowledged": sum(
            len(it.joined) + len(it.hinted) + len(it.votes) + len(it.lines) for it in receipts
        ),
        "messages": sum(map(len, client.history.values())),
        **asdict(audit(client, parties, games)),
        "failures": dict(discord.failures),
    }


INVARIANTS = ("lost", "phases_twice", "doubled", "unfinished")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("faults", nargs="*", metavar="FAULT", help=f"of {', '.join(FAULTS)} (default: all)")
    parser.add_argument("--strikes", type=int, help="of each fault (default: 200 kills, fewer of the rest)")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--keep", type=Path, metavar="DIR", help="leave the databases and logs here")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    if unknown := set(args.faults) - FAULTS.keys():
        parser.error(f"no such fault: {', '.join(unknown)}")
    results = {}
    for fault in args.faults or FAULTS:
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(tempfile.mkdtemp(prefix=fault, dir=args.keep or scratch)).resolve()
            strikes = [fault] * (args.strikes or FAULTS[fault][1])
            results[fault] = result = asyncio.run(run(strikes, folder, args.seed))
        if not args.json:
            counts = {key: len(it) if key in INVARIANTS else it for key, it in result.items()}
            print(f"{fault}: " + ", ".join(f"{key.replace('_', ' ')} {it}" for key, it in counts.items()))
            print(
                *(f"  {key}: {it}\n" for key in INVARIANTS for it in result[key]), sep="", end="", flush=True
            )
    if args.json:
        print(json.dumps(results))
    return any(result[key] for result in results.values() for key in INVARIANTS)


if __name__ == "__main__":
    raise SystemExit(main())
