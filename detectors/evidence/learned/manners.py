"""What each player spends their lines on, set against the rest of the table."""

import re
from collections.abc import Callable, Mapping

import numpy as np

from ...history import TaggedLine
from ...inference.teams import Floats
from ...speech import acts
from .signals import Signal

_ROLES_OR_VOTE = re.compile(
    r"\b(mafi|pirate|scum|(were)?wol[fv]|bystander|innocent|villager|town|kill|eliminat|lynch|vot[ei])",
    re.IGNORECASE,
)
_MANNERS: dict[str, Callable[[TaggedLine], object]] = {
    "on_topic": lambda it: _ROLES_OR_VOTE.search(it.line.text),
    "asking": lambda it: it.tag.act == acts.ASK,
    "agreeing": lambda it: it.tag.act == acts.AGREE,
    "pleading": lambda it: it.tag.act == acts.DEFEND_SELF,
}
SIGNALS = tuple(Signal(manner, "by") for manner in _MANNERS)


class Manners:
    def __init__(self, column: Mapping[str, int]) -> None:
        self._column = column
        self._lines = np.zeros(len(column))
        self._counts = np.zeros((len(_MANNERS), len(column)))
        self.last: dict[tuple[str, str], str] = {}  # the latest line, by player and manner

    def add(self, tagged: TaggedLine) -> None:
        player = tagged.line.player
        self._lines[self._column[player]] += 1
        for counts, (manner, shows) in zip(self._counts, _MANNERS.items(), strict=True):
            if shows(tagged):
                counts[self._column[player]] += 1
                self.last[player, manner] = tagged.line.text

    @property
    def values(self) -> Floats:
        """By manner and player: the lines beyond what the table's rate would give, damped."""
        rates = self._counts.sum(axis=1, keepdims=True) / max(1, self._lines.sum())
        return np.asarray(np.arcsinh((self._counts - rates * self._lines) / np.sqrt(self._lines + 2)))
