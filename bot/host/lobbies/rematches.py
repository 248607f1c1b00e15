"""Whom a rematch calls back to the table."""

from cachetools import TTLCache

from ..clock import Clock
from ..table import Table

CALLING_SECONDS, SLOW_CALLING_SECONDS = 30 * 60, 24 * 3600  # after the end; later it would be out of the blue
REMEMBERED = 100_000


class Rematches:
    def __init__(self, clock: Clock) -> None:
        self._called: TTLCache[int, bool] = TTLCache(REMEMBERED, SLOW_CALLING_SECONDS, clock.now)

    def to_call(self, last: Table, caller: int) -> list[int]:
        """The others who saw `last` to its end: once, soon after it, and only for someone who took part."""
        game, record = last.dealt, last.record
        stayed = [it.user for it in record.people if it.user is not None and it.player not in game.departed]
        took_part = caller in stayed or (record.narrator and record.narrator.user == caller)
        since_end = last.clock.now() - last.epoch - game.log[-1].t
        is_recent = since_end <= (SLOW_CALLING_SECONDS if record.is_slow else CALLING_SECONDS)
        if last.id in self._called or not (took_part and is_recent):
            return []
        self._called[last.id] = True
        return [user for user in stayed if user != caller]
