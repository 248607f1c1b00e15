"""What is stored about a game besides its events."""

from dataclasses import dataclass, field
from functools import cached_property

from games.catalog import GAMES
from games.events import AnyEvent
from games.rules import Game
from games.settings import Settings

from .seat_codec import SeatCodec


@dataclass(frozen=True)
class Member:
    user: int | None  # None for an agent
    name: str
    player: str  # the name at the table: an alias if it is masked
    hints: bool = False
    is_host: bool = False


@dataclass(frozen=True)
class Visitor:
    """A substitute in waiting or, with `player`, someone whose seat was given away."""

    user: int
    name: str
    player: str | None = None


@dataclass(frozen=True)
class Sheet:
    kind: str
    source: str
    server: int
    channel: int
    settings: Settings
    opened: float
    members: tuple[Member, ...] = ()  # in seat order
    epoch: float | None = None  # the Unix time of t = 0; None in the lobby
    closed: bool = False
    visitors: tuple[Visitor, ...] = ()

    @cached_property
    def players(self) -> tuple[str, ...]:
        return tuple(member.player for member in self.members)

    @cached_property
    def codec(self) -> SeatCodec:
        return SeatCodec(self.players)

    @property
    def people(self) -> list[Member]:
        return [member for member in self.members if member.user is not None]

    def entries(self, user: int) -> list[Member | Visitor]:
        """Every part that `user` has, or had, at this table."""
        everyone: list[Member | Visitor] = [*self.members, *self.visitors]
        return [one for one in everyone if one.user == user]

    @property
    def agents(self) -> tuple[str, ...]:
        return tuple(member.player for member in self.members if member.user is None)


@dataclass(frozen=True)
class Stored:
    id: int
    sheet: Sheet
    log: list[AnyEvent] = field(default_factory=list)
    bookmarks: dict[str, int] = field(default_factory=dict)
    retired: bool = False

    def replay(self) -> Game:
        return GAMES[self.sheet.kind](self.sheet.players, self.sheet.settings, self.log)
