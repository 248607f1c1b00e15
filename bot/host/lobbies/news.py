"""What a lobby's people are to be told. It is stored with the change that it tells of, as bookmarks."""

import math
from collections.abc import Iterable
from enum import StrEnum, auto
from typing import NamedTuple

from ..table import Table

_PREFIX = "tell:"


class News(StrEnum):
    REMINDER = auto()
    RESCHEDULED = auto()
    DELAYED = auto()  # until its channel is free
    NOT_BEGUN = auto()  # too few at the start time
    MOVED_UP = auto()
    MOVED_DOWN = auto()  # by a lower limit
    BUSY = auto()  # moved down, for being in another game
    STANDING_BY = auto()
    NO_SEAT = auto()  # in a game that takes no substitutes
    REMOVED = auto()
    CLOSED = auto()
    REMATCH = auto()  # for the players of the last game


class Untold(NamedTuple):
    news: News
    user: int
    bookmark: str  # holds the time of the news, and then 0 once it is told


def telling(table: Table, news: News, users: Iterable[int]) -> dict[str, int]:
    return {f"{_PREFIX}{news}:{user}": math.ceil(table.clock.now()) for user in users}


def has_news(table: Table, news: News, user: int) -> bool:
    """Told already, or still to be."""
    return not table.bookmarks.keys().isdisjoint(telling(table, news, [user]))


def untold(table: Table) -> list[Untold]:
    """The oldest first."""
    due = sorted((at, key) for key, at in table.bookmarks.items() if at and key.startswith(_PREFIX))
    return [Untold(News(key.split(":")[1]), int(key.split(":")[2]), key) for _, key in due]
