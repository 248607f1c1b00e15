"""How long each command and button takes, on a small game and on a large: `python -m benchmarks.controls`.

A real bot process hosts one game at a time. Each figure is from the click to the whole answer, so it includes
any work that follows Discord's "thinking". The first use of each is timed, since later ones may be cached.
"""

import argparse
import asyncio
import json
import tempfile
import time
from collections.abc import Awaitable
from pathlib import Path
from random import Random
from typing import NamedTuple

from games.aliases import ALIASES

from .load import UNLIMITED
from .loopback.client import Client, Shown
from .loopback.party import OPENINGS, WORDS
from .loopback.process import Bot, until
from .loopback.server import Discord


class Size(NamedTuple):
    people: int
    lines: int


SIZES = {"small": Size(5, 20), "large": Size(20, 2000)}


class Timer:
    """One game, played so that everything is used once."""

    def __init__(self, client: Client, size: Size) -> None:
        backend = client.backend
        guild = backend.create_guild("Server").id
        self.milliseconds: dict[str, float] = {}
        self._client = client
        self._size = size
        self._channel: int = backend.create_channel(guild, "games").id
        *self._users, self._stranger = (backend.make_user(it).id for it in ALIASES[: size.people + 1])
        for user in (*self._users, self._stranger):
            backend.add_member(guild, user)
        self._host = self._users[0]

    async def run(self) -> None:
        await self._lobby()
        await self._talk()
        await self._day()
        await self._afterwards()

    async def _lobby(self) -> None:
        await self._command("mafia start", setup="chaos", day="25m", night="10s", agents="off")
        for user in self._users[1:]:
            await self._press("join", user=user)
        await self._press("hints")
        await self._press("watch", user=self._stranger)
        panel = await self._press("settings")
        await self._time("balance", self._client.click(self._host, panel, "balance"))
        await self._press("begin")
        await until(lambda: self._showing("hint"), "the day")

    async def _talk(self) -> None:
        rng, names = Random(0), ALIASES[: self._size.people]
        for number in range(self._size.lines):
            words = [rng.choice(OPENINGS).format(rng.choice(names)), *rng.sample(WORDS, rng.randrange(6))]
            self._client.type(self._users[number % len(self._users)], self._channel, " ".join(words))
            await asyncio.sleep(0.01)
        await asyncio.sleep(5)  # for the live message to settle at the bottom

    async def _day(self) -> None:
        for action in ("role", "hint", "ready"):
            await self._press(action)
        await self._press("cast", "1")
        await self._press("role", user=self._stranger, name="role, of a spectator")
        for command in ("status", "history", "roles", "help", "vote", "stats", "leaderboard", "schedules"):
            await self._command(f"mafia {command}")
        await self._command("mafia history", name="of a player", player=ALIASES[1])
        await self._command("mafia vote", name="by name", player=ALIASES[2].lower())
        await self._command("mafia claim", role="cop", player=ALIASES[1], result="guilty")
        await self._command("mafia ask", player=ALIASES[1], question="why")
        await self._command("say", line="well then")
        for command in ("setups", "notify", "extend", "pause", "resume", "stop"):
            await self._command(f"mafia {command}")
        await until(lambda: self._showing("export"), "the ending")

    async def _afterwards(self) -> None:
        await until(lambda: self._showing("export").edits, "the ending's picture")
        for action in ("lies", "recap", "export"):
            await self._press(action)
        for file_format in ("jsonl", "csv", "text"):
            await self._command("mafia export", name=file_format, format=file_format)
        for command in ("privacy", "data"):
            await self._command(f"tipoff {command}")
        await self._press("again")

    def _showing(self, action: str) -> Shown | None:
        posts = reversed(self._client.history[self._channel])
        return next((it for it in posts if action in it.controls and not it.deleted), None)

    async def _command(self, command: str, name: str = "", **options: str) -> Shown:
        answer = self._client.command(self._host, self._channel, command, **options)
        return await self._time(f"/{command} {name}".strip(), answer)

    async def _press(self, action: str, *values: str, user: int | None = None, name: str = "") -> Shown:
        await until(lambda: self._showing(action), f"a control for {action}")
        answer = self._client.click(user or self._host, self._showing(action), action, *values)
        return await self._time(name or action, answer)

    async def _time(self, name: str, answering: Awaitable[Shown | None]) -> Shown:
        began = time.perf_counter()
        if (answer := await answering) is None:
            raise RuntimeError(f"{name} got no answer, after {self.milliseconds}")
        self.milliseconds.setdefault(name, round(1000 * (time.perf_counter() - began), 1))
        return answer


async def run(folder: Path) -> dict[str, dict[str, float]]:
    async with (
        Discord().serving() as discord,
        Bot(discord, folder, TIPOFF_REQUESTS_PER_SECOND=UNLIMITED) as bot,
    ):
        client = Client(discord)
        timers = {name: Timer(client, size) for name, size in SIZES.items()}
        await bot.connect()
        try:
            for timer in timers.values():
                await timer.run()
        finally:
            if "Traceback" in bot.output:
                raise RuntimeError(bot.output[-3000:])
    return {name: timer.milliseconds for name, timer in timers.items()}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        result = asyncio.run(run(Path(folder)))
    if args.json:
        print(json.dumps(result))
        return 0
    small, large = result.values()
    print(f"{'milliseconds':32}{'small':>8}{'large':>8}")
    for name in sorted(large, key=large.__getitem__, reverse=True):
        print(f"{name:32}{small[name]:8.0f}{large[name]:8.0f}")
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
