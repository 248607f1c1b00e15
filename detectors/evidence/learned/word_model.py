"""A linear model of how deceivers word their lines, over the terms that a player has ever used (TF-IDF).

A term counts once for each player, so saying a thing again changes nothing.
"""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from ...inference.teams import Floats
from .terms import Terms


@dataclass(frozen=True, eq=False)
class WordModel:
    """A player's score is their terms' summed `weights`, over the root of 1 plus their summed `lengths`."""

    terms: Terms = field(default_factory=lambda: np.zeros(0, np.uint32))  # sorted
    weights: NDArray[np.float32] = field(default_factory=lambda: np.zeros(0, np.float32))
    lengths: NDArray[np.float32] = field(default_factory=lambda: np.zeros(0, np.float32))

    def find(self, terms: Terms) -> tuple[NDArray[np.intp], NDArray[np.bool_]]:
        """The rows of those of `terms` that the model knows, and which those are."""
        rows = np.searchsorted(self.terms, terms)
        known = rows < len(self.terms)
        known[known] = self.terms[rows[known]] == terms[known]
        return rows[known], known


def word_scores(weights: Floats, lengths: Floats) -> Floats:
    return np.asarray(weights / np.sqrt(1 + lengths))


def against_the_table(scores: Floats, heard: Floats) -> Floats:
    """Scores less their mean, along the last axis. `heard` is from 0 to 1, and at 0 a score is neutral."""
    mean = (scores * heard).sum(axis=-1, keepdims=True) / np.maximum(heard.sum(axis=-1, keepdims=True), 1e-9)
    return np.asarray(heard * (scores - mean))


class RunningScores:
    """Each player's running score under one model of wording, and their most telling lines."""

    def __init__(self, model: WordModel, players: int) -> None:
        self._model = model
        self._used: list[set[int]] = [set() for _ in range(players)]
        self._weights, self._lengths = np.zeros(players), np.zeros(players)
        self.telling: dict[tuple[int, bool], tuple[float, str]] = {}  # by player, and whether it raised them

    def add(self, at: int, line_terms: Terms, text: str) -> None:
        new = sorted(set(self._model.find(line_terms)[0].tolist()) - self._used[at])
        self._used[at].update(new)
        weight = float(self._model.weights[new].sum())
        self._weights[at] += weight
        self._lengths[at] += self._model.lengths[new].sum()
        if abs(weight) > self.telling.get((at, weight > 0), (0, ""))[0]:
            self.telling[at, weight > 0] = abs(weight), text

    @property
    def scores(self) -> Floats:
        return word_scores(self._weights, self._lengths)
