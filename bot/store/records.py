"""What is stored about a game besides its events."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum, auto
from functools import cached_property

from games.catalog import GAMES
from games.engine.events import AnyEvent
from games.engine.game import Game
from games.engine.settings import Settings

from .seat_codec import SeatCodec

SLOW_SECONDS = 30 * 60  # of talk
MOST_MISSES = 3  # weeks in a row without a game, which end a weekly one


@dataclass(frozen=True)
class Holder:
    """A person or an agent in one seat, from one event until the next holder takes over."""

    user: int | None  # None for an agent
    name: str
    player: str  # the seat's name at the table: an alias if it is masked
    since: int = 0  # an index in the log
    hints: bool = False
    is_host: bool = False


class Part(StrEnum):
    """What someone without a seat is to a table. Only a substitute may ever take a seat at it."""

    SUBSTITUTE = auto()  # in a lobby, on its waiting list
    NARRATOR = auto()
    SPECTATOR = auto()
    BARRED = auto()  # a moderator who has acted on the game, or a narrator or spectator who has left it
    REMOVED = auto()  # from the lobby, by its host


@dataclass(frozen=True)
class Onlooker:
    user: int
    name: str
    part: Part = Part.SUBSTITUTE
    number: int = 0  # by which the log knows a narrator or a spectator, from 1


class Closing(StrEnum):
    """Why a lobby closed without a game."""

    EMPTY = auto()
    IDLE = auto()
    STOPPED = auto()  # by its host
    MODERATED = auto()
    CHANNEL = auto()  # which is gone or locked
    NO_ROOM = auto()  # in its channel or in the bot, for too long after its start time
    MISSED = auto()  # the bot was down for that long


@dataclass(frozen=True)
class Weekly:
    """A game that is followed by another a week later, and the person who set it up."""

    user: int
    name: str
    zone: str
    local: datetime  # this week's start on their clock, which daylight saving does not move
    misses: int = 0

    @property
    def has_lapsed(self) -> bool:
        return self.misses >= MOST_MISSES


@dataclass(frozen=True)
class TableRecord:
    kind: str
    source: str
    server: int
    channel: int
    settings: Settings
    opened: float
    holders: tuple[Holder, ...] = ()  # the first of each seat in seat order, then the others as they came
    epoch: float | None = None  # the Unix time of t = 0; None in the lobby
    closed: bool = False
    onlookers: tuple[Onlooker, ...] = ()
    starts: float | None = None  # the Unix time at which the lobby is to begin by itself
    weekly: Weekly | None = None
    closing: Closing | None = None

    @cached_property
    def members(self) -> tuple[Holder, ...]:
        """Who holds each seat now, in seat order."""
        return tuple({holder.player: holder for holder in self.holders}.values())

    @cached_property
    def players(self) -> tuple[str, ...]:
        return tuple(member.player for member in self.members)

    @cached_property
    def codec(self) -> SeatCodec:
        return SeatCodec(self.players)

    @property
    def is_slow(self) -> bool:
        """Whether its players come and go while it runs."""
        rules = GAMES[self.kind]
        return rules.phase_seconds(self.settings)[rules.talk_phase] >= SLOW_SECONDS

    @property
    def is_sign_up(self) -> bool:
        """Whether it is a lobby that waits for its start time."""
        return self.starts is not None and self.epoch is None and not self.closed

    @property
    def needs_attention(self) -> bool:
        """Whether its players are expected to be there now, which they can be at only one table."""
        return not self.is_slow and (self.epoch is not None or self.starts is None)

    @property
    def people(self) -> list[Holder]:
        return [member for member in self.members if member.user is not None]

    @property
    def agents(self) -> tuple[str, ...]:
        """The seats that agents hold now."""
        return tuple(member.player for member in self.members if member.user is None)

    @property
    def substitutes(self) -> list[Onlooker]:
        return [onlooker for onlooker in self.onlookers if onlooker.part is Part.SUBSTITUTE]

    @property
    def watchers(self) -> list[Onlooker]:
        """The narrator and the spectators."""
        return [it for it in self.onlookers if it.part in (Part.NARRATOR, Part.SPECTATOR)]

    @property
    def narrator(self) -> Onlooker | None:
        return next((it for it in self.onlookers if it.part is Part.NARRATOR), None)

    def watcher(self, user: int) -> Onlooker | None:
        return next((it for it in self.watchers if it.user == user), None)

    def numbered(self, number: int) -> Onlooker | None:
        """The narrator or spectator whom an event names, unless they have erased their data."""
        return next((it for it in self.onlookers if it.number == number), None)

    def holdings(self, user: int) -> list[Holder]:
        return [holder for holder in self.holders if holder.user == user]

    def holders_of(self, player: str) -> list[Holder]:
        return [holder for holder in self.holders if holder.player == player]

    def holder_at(self, player: str, index: int) -> Holder:
        """Who held the seat when the event at `index` happened."""
        return [holder for holder in self.holders_of(player) if holder.since <= index][-1]

    def until(self, holder: Holder) -> int | None:
        """The index of the event at which `holder` gave up the seat, if they did."""
        return next((it.since for it in self.holders_of(holder.player) if it.since > holder.since), None)


@dataclass(frozen=True)
class StoredGame:
    id: int
    record: TableRecord
    log: list[AnyEvent] = field(default_factory=list)
    bookmarks: dict[str, int] = field(default_factory=dict)
    retired: bool = False

    def replay(self) -> Game:
        return GAMES[self.record.kind](self.record.players, self.record.settings, self.log)
