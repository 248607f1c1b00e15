"""A screen whose keys are described in the player's language."""

from dataclasses import replace

from textual.binding import ActiveBinding
from textual.screen import Screen

from ..presentation.words import Words


class WordedScreen(Screen[None]):
    """A binding's description is a catalogue key, since bindings are made before a language is known."""

    def __init__(self, words: Words) -> None:
        super().__init__()
        self.words = words

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        return {key: self._worded(active) for key, active in super().active_bindings.items()}

    def _worded(self, active: ActiveBinding) -> ActiveBinding:
        key = active.binding.description
        if key not in self.words:
            return active
        return active._replace(binding=replace(active.binding, description=self.words(key)))
