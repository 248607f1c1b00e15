"""A real bot process. Every test and benchmark starts its bots here, and so through `launch`."""

import asyncio
import os
import signal
import sqlite3
import sys
import time
from collections.abc import Callable
from contextlib import closing, suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

import psutil

from . import launch
from .server import TOKEN, Discord

ROOT = Path(__file__).parents[2]
TIMEOUT_SECONDS = 120


async def until(condition: Callable[[], object], what: str, seconds: float = TIMEOUT_SECONDS) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {seconds:g} s for {what}")
        await asyncio.sleep(0.02)


@cache
def _bytecode() -> TemporaryDirectory[str]:
    return TemporaryDirectory()


class Bot:
    """Runs in `folder`, and keeps its data there. `output` is all that every run of it has printed."""

    process: asyncio.subprocess.Process

    def __init__(self, discord: Discord, folder: Path, **settings: str) -> None:
        self.output = ""
        self.folder = folder
        self.database = folder / "home" / "tipoff.db"
        self._discord = discord
        self._since = time.time()
        self._reading: asyncio.Task[None] | None = None
        inherited = {k: v for k, v in os.environ.items() if not k.upper().startswith(("TIPOFF_", "DISCORD_"))}
        self.environment = inherited | {
            "PYTHONPATH": os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")])),
            "DISCORD_TOKEN": TOKEN,
            "TIPOFF_HOME": str(self.database.parent),
            **settings,
        }
        if self.environment.pop("PYTHONDONTWRITEBYTECODE", None):  # or every start would compile it all again
            self.environment.setdefault("PYTHONPYCACHEPREFIX", _bytecode().name)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.kill()

    async def start(self, *words: str, script: str | None = None) -> None:
        discord = self._discord
        options = [f"--port={discord.port}", f"--speed={discord.speed}", f"--since={self._since}"]
        self.process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", launch.__name__, *options),
            *([f"--script={script}"] if script else ["--", *words]),
            cwd=self.folder,
            env=self.environment,
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
            start_new_session=True,
        )
        self._reading = asyncio.create_task(self._read())

    async def connect(self, script: str | None = None) -> None:
        """Start, and return once Discord can reach the bot."""
        gateway, before = self._discord.gateway, self._discord.gateway.identified
        await self.start(script=script)
        await until(lambda: not self.running or gateway.identified >= before + gateway.shards, "the bot")
        if not self.running:
            raise RuntimeError(f"the bot stopped:\n{self.output[-3000:]}")

    @property
    def running(self) -> bool:
        return self.process.returncode is None

    async def finished(self) -> int:
        """Its exit code, once every process that shares its output has gone too."""
        assert self._reading
        async with asyncio.timeout(TIMEOUT_SECONDS):
            await self._reading
            return await self.process.wait()

    async def kill(self) -> None:
        """SIGKILL for the bot and its worker."""
        if self._reading and not self._reading.done():
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
        if self._reading:
            await self.finished()

    def games_in_play(self) -> int:
        with closing(sqlite3.connect(self.database)) as connection:
            return int(connection.execute("SELECT count(*) FROM games WHERE NOT retired").fetchone()[0])

    def family(self) -> list[psutil.Process]:
        """The bot, then the processes that it has started."""
        bot = psutil.Process(self.process.pid)
        return [bot, *bot.children(recursive=True)]

    def workers(self) -> list[psutil.Process]:
        found = []
        for child in self.family()[1:]:
            with suppress(psutil.NoSuchProcess):
                found += [child] if "LokyProcess" in " ".join(child.cmdline()) else []
        return found

    def megabytes(self) -> float:
        return float(sum(process.memory_info().rss for process in self.family()) / 2**20)

    async def _read(self) -> None:
        assert self.process.stdout
        while chunk := await self.process.stdout.read(2**16):
            self.output += chunk.decode(errors="replace")
