"""The first screen, when no game was named."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.screen import Screen
from textual.widgets import OptionList, Static

from ..presentation.words import Words
from .menu import Choice, Menu
from .styling import styled

LOGO = """\
▀▀█▀▀ ▀█▀ █▀▀▄ ▄▀▀▄ █▀▀▀ █▀▀▀
  █    █  █▄▄▀ █  █ █▄▄  █▄▄
  █   ▄█▄ █    ▀▄▄▀ █    █"""


class Welcome(Screen[None]):
    def __init__(self, words: Words, choices: Sequence[Choice], pitches: Sequence[str]) -> None:
        super().__init__()
        self._words = words
        self._choices = choices
        self._pitches = dict(enumerate(pitches))

    def compose(self) -> ComposeResult:
        yield Static("\n".join(f"{row:29}" for row in LOGO.splitlines()).replace(" ", "\xa0"), id="logo")
        yield Static(styled(self._words("terminal.tagline")), id="tagline")
        yield Menu(self._words)
        yield Static(id="pitch")

    def on_mount(self) -> None:
        self.query_one(Menu).offer(self._words("terminal_menu.game"), self._choices)

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self.query_one("#pitch", Static).update(styled(self._pitches.get(event.option_index, "")))
