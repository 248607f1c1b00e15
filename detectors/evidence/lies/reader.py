"""PU-Lie over the lines of a game."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from ...interface import LineScores, Unread
from ...language.encoder import Vectors, encoder
from . import features
from .files import LieModelCard, read_network, reading
from .network import Network

NAME = "pu-lie"


class LieReader:
    def __init__(
        self, weights: Path, card: LieModelCard, embed: Callable[[list[str]], Vectors] | None = None
    ) -> None:
        self._card = card
        self._embed = embed or encoder(card.encoder).embed
        with reading(weights, NAME):
            arrays = read_network(weights, NAME)
            self._network = Network(arrays["parameters"], arrays["centre"], arrays["spread"])
            self._network(self._embed([""])[:0], features.matrix([], features.AT_A_TABLE))  # do they fit?

    def read(self, batch: Sequence[Unread]) -> list[list[LineScores]]:
        texts: list[str] = []
        rows: list[features.Row] = []
        counts = []
        for unread in batch:
            turns = [features.Turn(line.player, None, line.text) for line in unread.view.lines]
            texts += [turn.text for turn in turns[unread.start :]]
            rows += features.of_talk(turns, unread.start)
            counts.append(len(texts))
        logits = self._network(self._embed(texts), features.matrix(rows, features.AT_A_TABLE))
        return [list(map(self._card.scores, game.tolist())) for game in np.split(logits, counts)[:-1]]
