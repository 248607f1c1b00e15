"""The person's place at one table: what they may see, and what they ask of the host."""

from collections.abc import Iterator
from typing import Self

from games.engine.actions import VOTE, Action
from games.engine.events import AnyEvent
from games.engine.views import can_see

from ..host.host import Host
from ..host.table import Table
from ..presentation.narrator import Narrator
from .offers import Offer
from .styling import STYLE, Palette

USER = 1  # the terminal has one user, and no server
NO_SERVER = 0


class Seat:
    def __init__(self, host: Host, table: Table) -> None:
        self.table = table
        self.game = table.dealt
        self.player = table.member(USER).player
        self.services = host.services(table)
        # Everyone else is an agent, so there is no need to mark them.
        self.narrator = Narrator(self.game, table.record, STYLE, shows_holders=False)
        self.words = self.narrator.words
        self.palette = Palette(self.game.players, self.player)

    @classmethod
    async def take(cls, host: Host, terminal: int, offer: Offer, name: str, hints: bool) -> Self:
        table = await host.open_lobby(offer.kind, NO_SERVER, terminal, offer.settings, USER, name)
        await host.set_hints(table, USER, hints)
        await host.lobbies.begin(table)
        return cls(host, table)

    @property
    def playing(self) -> bool:
        return self.table.occupies(USER)

    @property
    def gets_hints(self) -> bool:
        return self.playing and self.table.member(USER).hints and self.game.phase_spec.hints

    @property
    def talking(self) -> bool:
        """Whether what the person says now reaches the whole table."""
        return self.game.audience(self.player) is None

    @property
    def whispering(self) -> bool:
        return bool(self.game.audience(self.player))

    @property
    def actions(self) -> list[Action]:
        return self.game.actions(self.player)

    @property
    def only_votes(self) -> bool:
        return [action.ability for action in self.actions] == [VOTE]

    @property
    def others(self) -> list[str]:
        return [player for player in self.game.alive if player != self.player]

    def seen(self, start: int = 0) -> Iterator[tuple[int, AnyEvent]]:
        """The events from `start` on that the person may see, each with its place in the log."""
        return ((i, e) for i, e in enumerate(self.game.log[start:], start) if can_see(self.player, e))

    def skip(self, phase_number: int) -> None:
        self.services.phase_clock.skip(USER, phase_number)
