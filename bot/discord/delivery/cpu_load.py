"""How busy the bot's own thread is."""

import math
import time

MEMORY_SECONDS = 1.0


class CpuLoad:
    def __init__(self) -> None:
        self._share = 0.0
        self._wall, self._cpu = time.perf_counter(), time.thread_time()

    def share(self) -> float:
        """Of recent time that was spent working, from 0 to 1."""
        wall, cpu = time.perf_counter(), time.thread_time()
        if passed := wall - self._wall:
            weight = -math.expm1(-passed / MEMORY_SECONDS)
            self._share += weight * ((cpu - self._cpu) / passed - self._share)
            self._wall, self._cpu = wall, cpu
        return self._share
