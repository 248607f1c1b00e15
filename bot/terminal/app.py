"""A sitting at the terminal: choose a game, play it, and play again."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from textual.app import App
from textual.binding import Binding, BindingType

from games.commands import Refused

from ..errors import UserError
from ..host.host import Host
from ..words import plain
from .game_screen import GameScreen
from .menu import Choice
from .offers import Offer
from .seat import Seat
from .styling import THEME, styled, words
from .welcome import Welcome


class Terminal(App[UserError]):
    """It exits with an error if a game could not be started."""

    CSS_PATH = "style.tcss"
    TITLE = words("terminal.name")
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+q", "quit", words("terminal_key.quit"), priority=True),
        Binding("ctrl+c", "quit", show=False, priority=True),
    ]

    def __init__(
        self, host: Host, offers: Sequence[Offer], first: Offer | None, name: str, hints: bool
    ) -> None:
        super().__init__()
        self.register_theme(THEME)
        self.theme = THEME.name
        self.host = host
        self.offers = offers
        self._first = first
        self.own_name = name
        self._hints = hints

    async def on_mount(self) -> None:
        if self._first:
            await self._play(self._first, self.screen)
        else:
            await self.push_screen(Welcome(self._choices(self.offers), [o.pitch for o in self.offers]))

    def _choices(self, offers: Sequence[Offer], again: Offer | None = None) -> list[Choice]:
        labelled: list[tuple[str, Offer]] = [(words("terminal_menu.play_again"), again)] if again else []
        labelled += [(offer.label, offer) for offer in offers if offer != again]
        games: list[Choice] = [(styled(label), partial(self._choose, offer)) for label, offer in labelled]
        return [*games, (styled(words("terminal_menu.quit")), self.exit)]

    def _choose(self, offer: Offer) -> None:
        # The app does it, because the screen that was chosen on is about to go.
        self.call_later(self._play, offer, self.screen)

    async def _play(self, offer: Offer, chosen_on: object) -> None:
        if chosen_on is not self.screen:  # a second Enter
            return
        try:
            await clear_tables(self.host)
            seat = await Seat.take(self.host, offer, self.own_name, self._hints)
        except (Refused, UserError) as error:
            self.exit(UserError(plain.refusal(error)) if isinstance(error, Refused) else error)
            return
        screen = GameScreen(seat, self._choices(self.offers, again=offer))
        await (self.switch_screen(screen) if len(self.screen_stack) > 1 else self.push_screen(screen))


async def clear_tables(host: Host) -> None:
    """A game that is left is stopped, so that it can be exported like any other."""
    for table in host.tables:
        await host.stop(table, "stopped")
        await host.retire(table)
