"""A game's record: who played, and what happened."""

from msgspec import Struct

from .events import AnyEvent, End, Out, Say
from .roles import deceives
from .settings import Settings

FORMAT_VERSION = 1
PHASES = {"mafia": ("night", "day"), "pirate": ("talk", "vote")}
TALK_PHASES = frozenset({"day", "talk"})


class Holding(Struct, frozen=True, kw_only=True):
    """One stretch for which a person or an agent held a seat."""

    player: str
    agent: bool
    since: float
    until: float | None = None


class Transcript(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A whole record, or the part of it that one seat may see (see `views`). Players go by unique names."""

    game: str
    players: tuple[str, ...]
    deceivers: int  # at the start
    lineup: tuple[str, ...] | None = None  # the roles in play, where everyone is told them
    viewer: str | None = None
    version: int | None = None
    source: str | None = None
    settings: Settings | None = None
    agents: tuple[str, ...] | None = None  # the seats that were dealt to agents
    holders: tuple[Holding, ...] | None = None  # of the seats that changed hands
    roles: dict[str, str] | None = None
    events: tuple[AnyEvent, ...] = ()

    @property
    def lines(self) -> list[Say]:
        return [event for event in self.events if isinstance(event, Say)]

    @property
    def alive(self) -> list[str]:
        out = {event.player for event in self.events if isinstance(event, Out)}
        return [player for player in self.players if player not in out]

    @property
    def true_team(self) -> frozenset[str]:
        """The deceivers, as only a full record knows them."""
        return frozenset(player for player, role in (self.roles or {}).items() if deceives(role))

    @property
    def announced(self) -> dict[str, bool]:
        """For each player whose role was announced, whether they were a deceiver."""
        return {e.player: deceives(e.role) for e in self.events if isinstance(e, Out) and e.role}

    @property
    def end(self) -> End | None:
        return next((event for event in reversed(self.events) if isinstance(event, End)), None)
