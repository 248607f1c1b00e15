"""Everything that can happen in a game. A game is the list of these, and each is one transcript line."""

from typing import Literal

from msgspec import Struct

LineId = int | str
Exit = Literal["vote", "night", "left"]
ABANDONED = "abandoned"


class Event(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="type", tag=str.lower):
    t: float  # seconds since the deal
    audience: tuple[str, ...] | None = None  # None is everyone


class Role(Event, frozen=True, kw_only=True):
    player: str
    role: str


class Informer(Event, frozen=True, kw_only=True):
    """The villager whom an escaping pirate must have discredited."""

    player: str


class Phase(Event, frozen=True, kw_only=True):
    phase: str
    ends: float | None = None


class Deadline(Event, frozen=True, kw_only=True):
    """The current phase now ends later."""

    ends: float


class Say(Event, frozen=True, kw_only=True):
    player: str
    text: str
    id: LineId | None = None
    reply_to: LineId | None = None
    act: str | None = None
    target: str | None = None


class Vote(Event, frozen=True, kw_only=True):
    player: str
    target: str | None  # None is an empty or withdrawn vote


class Out(Event, frozen=True, kw_only=True):
    player: str
    by: Exit
    role: str | None = None


class Mute(Event, frozen=True, kw_only=True):
    player: str
    muted: bool


class Unmask(Event, frozen=True, kw_only=True):
    """A moderator has looked up who holds this alias."""

    player: str


class Suspect(Struct, frozen=True):
    player: str
    p: float
    reasons: tuple[str, ...] = ()


class Hint(Event, frozen=True, kw_only=True):
    """A ranking, as it was shown to `player`."""

    player: str
    suspects: tuple[Suspect, ...]
    chance: float
    thin: bool


class End(Event, frozen=True, kw_only=True):
    winner: str
    reason: str | None = None  # why a game was abandoned
    accused: str | None = None  # Pirate: whom the vote fell on
    payoffs: dict[str, int] | None = None
    guess_until: float | None = None  # masked tables: the masks stay on while players guess


class Guess(Event, frozen=True, kw_only=True):
    """The seats that `player` took for agents."""

    player: str
    agents: tuple[str, ...]


class Reveal(Event, frozen=True, kw_only=True):
    """Guessing is over, and the masks come off."""


class Mark(Event, frozen=True, kw_only=True):
    """After the game, `player` owns up: these of their lines were lies, and the others were not."""

    player: str
    lies: tuple[LineId, ...]


AnyEvent = (
    Role | Informer | Phase | Deadline | Say | Vote | Out | Mute | Unmask | Hint | End | Guess | Reveal | Mark
)
