"""Shares out the requests that Discord allows a bot each second, the most needed first.

discord.py only learns of that limit by breaking it, and then makes every request wait alike.
"""

import asyncio
from collections import Counter, deque
from collections.abc import Iterable
from enum import Enum

from games.catalog import GAMES

from ...store.records import TableRecord

WINDOW_SECONDS = 1.1  # a little over Discord's second, since requests do not all take as long to get there
REFRESHED_HINTS = 50  # the most in a window: each costs the bot's time, even if it costs no request
MEMBER_LISTS_A_MINUTE = 60  # half of what a gateway connection may send
PLANNED_SHARE = 0.8  # of the limit, for what games cannot do without; the rest absorbs their bursts
BACKLOG_WINDOWS = 5

# What a table cannot do without, from `python -m benchmarks.load`.
USUAL_PEOPLE, USUAL_ROUND_SECONDS = 10, 210
REQUESTS_A_ROUND = 5
REQUESTS_A_PERSON = 1.1  # in each round: night messages, and a share of joining, the deal and going out
RELAYS_A_SECOND = 0.115


class Priority(Enum):
    """The share of the limit up to which each may go, which leaves room for those above it."""

    NEWS = 1.0  # role cards, prompts, changes of phase
    TALK = 0.96
    LATE_TALLY = 0.92  # one that no token can redraw: it is where votes show, so it cannot wait for ever
    HINT = 0.86  # and other DMs that can wait
    COSMETIC = 0.7  # a prompt tally, and keeping the live message in sight
    FRESHER_HINT = 0.6


class Budget:
    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._sent: deque[float] = deque()
        self._refreshed: deque[float] = deque()
        self._member_lists: deque[float] = deque()
        self._queues = {priority: asyncio.Lock() for priority in Priority}
        self._waiting: Counter[Priority] = Counter()

    async def turn(self, priority: Priority) -> None:
        """Wait until one request may be made."""
        self._waiting[priority] += 1
        try:
            async with self._queues[priority]:
                while not self.has_room(priority):
                    oldest = self._sent[0] if self._sent else 0
                    await asyncio.sleep(max(0.01, oldest + WINDOW_SECONDS - _now()))
                self._sent.append(_now())
        finally:
            self._waiting[priority] -= 1

    def spare(self, priority: Priority = Priority.COSMETIC) -> bool:
        """Take one request without waiting, if nothing more pressing needs it."""
        if room := self.has_room(priority):
            self._sent.append(_now())
        return room

    def may_refresh(self, hints: int) -> bool:
        """Whether there is time to bring this many hints up to date."""
        if room := _recent(self._refreshed) < REFRESHED_HINTS:
            self._refreshed += [_now()] * hints
        return room

    def may_list_members(self, before_vote: bool) -> bool:
        """Past the gateway's limit discord.py would queue them for ever. Half are kept for votes' counts."""
        if room := _recent(self._member_lists, 60) < MEMBER_LISTS_A_MINUTE * (1 if before_vote else 0.5):
            self._member_lists.append(_now())
        return room

    def admits(self, records: Iterable[TableRecord]) -> bool:
        """Whether these tables, and one more, can be served on time."""
        planned = sum(map(requests_a_second, records))
        return planned < PLANNED_SHARE * self._limit and self._waiting.total() < BACKLOG_WINDOWS * self._limit

    def has_room(self, priority: Priority) -> bool:
        if any(waiting for other, waiting in self._waiting.items() if other.value > priority.value):
            return False
        used = _recent(self._sent)
        return not used or used + 1 <= priority.value * self._limit


def requests_a_second(record: TableRecord) -> float:
    """A lobby counts as a usual game, so that idle lobbies with short phases cannot fill the bot."""
    people, seconds = USUAL_PEOPLE, USUAL_ROUND_SECONDS
    if record.epoch is not None:
        people = len(record.people)
        seconds = sum(GAMES[record.kind].phase_seconds(record.settings).values())
    relayed = record.settings.masked or bool(record.agents)
    return (REQUESTS_A_ROUND + REQUESTS_A_PERSON * people) / seconds + RELAYS_A_SECOND * relayed


def _recent(moments: deque[float], seconds: float | None = None) -> int:
    expired = _now() - (seconds or WINDOW_SECONDS)
    while moments and moments[0] <= expired:
        moments.popleft()
    return len(moments)


def _now() -> float:
    return asyncio.get_running_loop().time()
