"""Work that is too slow for the bot's own process, which even a thread would hold up."""

import asyncio
import os
import signal
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from functools import partial
from typing import TypeVar

from detectors.interface import DetectorError

from .cluster import Cluster

T = TypeVar("T")


class WorkerProcess:
    """One other process, or a cluster. It starts when first needed, and afresh after a crash or a hang."""

    def __init__(self, cluster: str | None = None, idle_seconds: float | None = None) -> None:
        """With `idle_seconds`, a process that has had no work for so long gives its memory back."""
        self._idle_seconds = idle_seconds
        self.lanes = 1  # calls that can run at once
        self._cluster = cluster
        self._executor: Executor | None = None
        self._stop: Callable[[], object] = lambda: None
        self._turn = asyncio.Lock()

    async def run(self, seconds: float, calls: Sequence[Callable[[], T]]) -> list[T]:
        """The time allowed starts with the caller's turn, since a model may be loading."""
        async with self._turn:
            try:
                async with asyncio.timeout(seconds):
                    executor = self._executor or await self._start()
                    running = (asyncio.wrap_future(executor.submit(call)) for call in calls)
                    results = await asyncio.gather(*running, return_exceptions=True)
                for result in results:
                    if isinstance(result, asyncio.CancelledError):  # Dask's word for a lost scheduler
                        raise ConnectionError
                    if isinstance(result, BaseException):
                        raise result
            except DetectorError:
                raise  # one model is missing, and the process is sound
            except Exception:
                await self.close()
                raise
            return [result for result in results if not isinstance(result, BaseException)]

    async def close(self) -> None:
        if self._executor:
            self._executor = None
            await asyncio.to_thread(self._stop)

    async def _start(self) -> Executor:
        if self._cluster:
            self._executor = cluster = Cluster(self._cluster)
            self._stop = cluster.shutdown
            self.lanes = await asyncio.to_thread(cluster.connect)
            return cluster
        # Unlike the standard pool, loky does not run a host bot's unguarded `bot.py` again.
        from loky import ProcessPoolExecutor

        threads = str(max(1, (os.cpu_count() or 2) - 1))  # a core is left for the bot
        # By default loky takes a growth of 300 MB for a leak and starts afresh, but that is one more model.
        env = {"OMP_NUM_THREADS": threads, "LOKY_MAX_MEMORY_LEAK_SIZE": "4e9"}
        pool = ProcessPoolExecutor(
            1, timeout=self._idle_seconds, initializer=_set_up_worker, initargs=(os.getpid(),), env=env
        )
        self._executor, self._stop = pool, partial(pool.shutdown, kill_workers=True)
        return self._executor


def _set_up_worker(bot: int) -> None:
    def exit_with_bot() -> None:
        while os.getppid() == bot:
            time.sleep(1)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches it too, and is the bot's to handle
    if os.name == "posix":
        os.nice(5)
        threading.Thread(target=exit_with_bot, daemon=True).start()
