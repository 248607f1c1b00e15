"""The one way to choose something. It covers nothing, so the chat and the hint stay in sight."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from inspect import isawaitable
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.widgets import OptionList

from ..presentation.words import Words
from .styling import styled

Choice = tuple[Text, Callable[[], object]]  # a label, and what choosing it does


class Menu(OptionList):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "back", show=False)]

    @dataclass
    class Typed(Message):
        """A letter was typed into a menu that nobody asked for."""

        character: str

    def __init__(self, words: Words) -> None:
        super().__init__()
        self._words = words
        self._choices: list[Choice] = []
        self._back: Callable[[], object] | None = None

    def offer(
        self,
        title: str,
        choices: Iterable[Choice],
        back: Callable[[], object] | None = None,
        unasked: bool = False,
    ) -> None:
        """A menu that opens `unasked` starts with nothing picked, as an Enter may be on its way."""
        self._choices, self._back = list(choices), back
        self.border_title = styled(title)
        self.border_subtitle = self._words("terminal_menu.keys_or_back" if back else "terminal_menu.keys")
        self.clear_options().add_options(label for label, _ in self._choices)
        self.highlighted = None if unasked else 0
        self.display = True
        self.screen.set_focus(self)

    def close(self) -> None:
        self._choices = []
        self.clear_options()
        self.display = False

    def action_back(self) -> None:
        if self._back:
            self._back()

    def on_key(self, event: events.Key) -> None:
        """A letter goes to the next choice that starts with it, unless it is the tail of some typing."""
        if event.character and event.is_printable and self.highlighted is None:
            self.post_message(self.Typed(event.character))
        elif event.character and event.is_printable and self.highlighted is not None:
            places = [*range(self.highlighted + 1, len(self._choices)), *range(self.highlighted + 1)]
            letter = event.character.casefold()
            starting = (i for i in places if self._choices[i][0].plain.casefold().startswith(letter))
            self.highlighted = next(starting, self.highlighted)

    async def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        # The menu may have been replaced between the key and this message.
        if event.option in self.options and isawaitable(done := self._choices[event.option_index][1]()):
            await done
