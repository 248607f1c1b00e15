"""PU-Lie over the lines of a game."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from ...interface import LineScores, Unread
from ...language.encoder import Vectors, encoder
from . import features, inputs
from .files import LieModelCard, read_network
from .network import Network

NAME = "pu-lie"


class LieReader:
    def __init__(
        self, weights: Path, card: LieModelCard, embed: Callable[[list[str]], Vectors] | None = None
    ) -> None:
        self._card = card
        self._embed = embed or encoder(card.encoder).embed
        self._features = inputs.IN_MAFIA if card.in_mafia else features.AT_A_TABLE
        with read_network(weights, NAME) as arrays:
            self._network = Network(arrays["parameters"], arrays["centre"], arrays["spread"])
            self._network(self._embed([""])[:0], features.matrix([], self._features))  # do they fit?

    def read(self, batch: Sequence[Unread]) -> list[list[LineScores]]:
        texts: list[str] = []
        rows: list[features.Row] = []
        counts = []
        for unread in batch:
            view = unread.view
            texts += [self._card.as_read(line.text, view.players) for line in view.lines[unread.start :]]
            rows += inputs.rows(view, unread.start, self._card.in_mafia)
            counts.append(len(texts))
        logits = self._network(self._embed(texts), features.matrix(rows, self._features))
        return [list(map(self._card.scores, game.tolist())) for game in np.split(logits, counts)[:-1]]
