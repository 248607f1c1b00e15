"""A sitting at the terminal: choose a game, play it, and play again."""

import secrets
from collections.abc import Sequence
from typing import ClassVar

from textual.app import App
from textual.binding import Binding, BindingType
from textual.screen import Screen

from games.engine.commands import Abandon, Refused
from games.engine.phrases import Phrase, phrase

from ..errors import UserError
from ..host.host import Host
from ..presentation.words import Words
from .game_screen import GameScreen, shown_key
from .menu import Choice
from .offers import Offer
from .seat import Seat
from .styling import STYLE, THEME, styled
from .welcome import Welcome


class Terminal(App[Exception]):
    """It exits with an error if a game could not be started."""

    CSS_PATH = "style.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [
        shown_key("ctrl+q", "quit"),
        Binding("ctrl+c", "quit", show=False, priority=True),
    ]

    def __init__(
        self, host: Host, offers: Sequence[Offer], first: Offer | None, name: str, hints: bool
    ) -> None:
        super().__init__()
        self.register_theme(THEME)
        self.theme = THEME.name
        self.words = Words((first or offers[0]).settings.wording, STYLE)
        self.title = self.words("terminal.name")
        self.host = host
        self.number = secrets.randbits(62)  # tells its games from other terminals'
        self._offers = offers
        self.first = first
        self.own_name = name
        self._hints = hints

    async def on_mount(self) -> None:
        await self._open(self.first, self.screen)

    def _choice(self, label: Phrase, offer: Offer | None) -> Choice:
        # The app carries it out, because the screen that it is chosen on is about to go.
        return styled(self.words.phrase(label)), lambda: self.call_later(self._open, offer, self.screen)

    async def _open(self, offer: Offer | None, chosen_on: object) -> None:
        """A game, or without an `offer` the choice of games."""
        if chosen_on is not self.screen:  # a second Enter
            return
        try:
            await clear_tables(self.host)
            screen = await self._game(offer) if offer else self._welcome()
        except (Refused, UserError) as error:
            self.exit(error)
            return
        await (self.switch_screen(screen) if len(self.screen_stack) > 1 else self.push_screen(screen))

    def _welcome(self) -> Screen[None]:
        games = [self._choice(offer.label, offer) for offer in self._offers]
        return Welcome(
            self.words, [*games, self._quit_choice()], [self.words.lines(*it.pitch) for it in self._offers]
        )

    async def _game(self, offer: Offer) -> Screen[None]:
        seat = await Seat.take(self.host, self.number, offer, self.own_name, self._hints)
        again = self._choice(phrase("terminal_menu.play_again"), offer)
        return GameScreen(
            seat, [again, self._choice(phrase("terminal_menu.other"), None), self._quit_choice()]
        )

    def _quit_choice(self) -> Choice:
        return styled(self.words("terminal_menu.quit")), self.exit


async def clear_tables(host: Host) -> None:
    """A game that is left is stopped, so that it can be exported like any other."""
    for table in host.tables:
        await host.stop(table, Abandon("stopped"))
        await host.retire(table)
