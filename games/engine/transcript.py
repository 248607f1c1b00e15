"""A game's record: who played, and what happened."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from msgspec import Struct

from .events import AnyEvent, Confirm, End, LineId, Mark, Out, Say
from .registry import rules_of
from .roles import RoleSpec
from .settings import Settings

if TYPE_CHECKING:
    from .game import Game

FORMAT_VERSION = 1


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
    def rules(self) -> "type[Game]":
        return rules_of(self.game)

    @property
    def lines(self) -> list[Say]:
        return [event for event in self.events if isinstance(event, Say)]

    @property
    def outs(self) -> list[Out]:
        return [event for event in self.events if isinstance(event, Out)]

    @property
    def alive(self) -> list[str]:
        out = {event.player for event in self.outs}
        return [player for player in self.players if player not in out]

    @property
    def true_team(self) -> frozenset[str]:
        """The deceivers, as only a full record knows them."""
        return frozenset(player for player, role in self._specs().items() if role.deceives)

    @property
    def announced(self) -> dict[str, bool]:
        """For each player whose role was announced, living or not, whether they are a deceiver."""
        return {
            event.player: self.rules.role(event.role).deceives
            for event in self.events
            if isinstance(event, Out | Confirm) and event.role
        }

    @property
    def marks(self) -> dict[str, tuple[LineId, ...]]:
        """The lies that each player has owned up to. Their last mark counts."""
        return {event.player: event.lies for event in self.events if isinstance(event, Mark)}

    @property
    def end(self) -> End | None:
        return next((event for event in reversed(self.events) if isinstance(event, End)), None)

    @property
    def winners(self) -> frozenset[str]:
        return winning_seats(self.end, self._specs(), self.outs)

    def _specs(self) -> dict[str, RoleSpec]:
        return {player: self.rules.role(role) for player, role in (self.roles or {}).items()}


def winning_seats(end: End | None, roles: Mapping[str, RoleSpec], outs: Iterable[Out]) -> frozenset[str]:
    """Those whom the ending lists, or else the winning side. Leaving alive forfeits the game."""
    if end is None:
        return frozenset()
    side = (player for player, role in roles.items() if role.side.id == end.winner)
    left = {out.player for out in outs if out.by == "left"}
    return frozenset(side if end.winners is None else end.winners) - left
