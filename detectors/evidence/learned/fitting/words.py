"""Learns a model of wording: ridge regression of each player's side on their terms, within each day.

Setting players only against those alive beside them keeps a game's topics, and how long it ran, out of it.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.sparse.linalg import LinearOperator, cg

from ....inference.teams import Floats
from ....speech.names import is_distinctive
from ..terms import Terms, terms
from ..word_model import WordModel, against_the_table, word_scores
from .measuring import MeasuredGame

LEAST_GAMES, LEAST_SHARE = 4, 1 / 6  # of the games, in which a term must occur
PENALTY = 2.0
SHORT = 0.5  # of the median length, which is added to every length so that few words give a small score
_STEPS = 20


class Documents:
    """For each day and living player, two rows of terms: that day's, and all of theirs so far."""

    def __init__(self, games: Sequence[MeasuredGame]) -> None:
        self.vocabulary = WordModel(_common_terms(games))
        rows, sides, groups, of_game = [np.zeros(0, np.intp)], [], [], []
        for number, game in enumerate(games):
            for at, speech in enumerate(game.speech):
                columns, known = self.vocabulary.find(speech.terms)
                lines, start = speech.lines[known], 0
                for day, (end, alive) in enumerate(game.days):
                    if alive[at]:
                        rows += [columns[(start <= lines) & (lines < end)], np.unique(columns[lines < end])]
                        groups += [(number, day, 0), (number, day, 1)]
                        sides += [game.deceives[at]] * 2
                        of_game += [number] * 2
                    start = end
        self.games, self.sides = np.array(of_game, int), np.array(sides, np.float32)
        self.groups = np.unique(np.array(groups).reshape(-1, 3), axis=0, return_inverse=True)[1]
        columns = np.concatenate(rows)
        uses = np.bincount(columns, minlength=len(self.vocabulary.terms))
        self.rarity = (1 + np.log((1 + len(sides)) / (1 + uses))).astype(np.float32)
        ends = np.cumsum([len(row) for row in rows])
        matrix = sparse.csr_array((self.rarity[columns], columns, ends), shape=(len(sides), len(uses)))
        lengths = matrix.power(2).sum(axis=1)
        self.unit = SHORT * float(np.median(lengths[lengths > 0])) if len(columns) else 1.0
        self.matrix = sparse.diags_array((self.unit + lengths) ** -0.5, dtype=np.float32) @ matrix

    def fit(self, games: Sequence[int]) -> WordModel:
        """A model of those of the games that have these positions."""
        if not len(self.vocabulary.terms):
            return WordModel()
        kept = np.isin(self.games, games)
        matrix, groups = self.matrix[kept], self.groups[kept]
        sizes = np.maximum(1, np.bincount(groups))

        def pull(values: NDArray[np.float32]) -> Floats:
            centred = values - (np.bincount(groups, values) / sizes)[groups]
            return np.asarray(matrix.T @ centred.astype(np.float32))

        width = matrix.shape[1]
        normal = LinearOperator((width, width), lambda it: pull(matrix @ it) + PENALTY * it, dtype=np.float32)
        solution, _ = cg(normal, pull(self.sides[kept]), rtol=0.01, maxiter=_STEPS)
        scaled = self.rarity / np.float32(np.sqrt(self.unit))
        return WordModel(self.vocabulary.terms, (solution * scaled).astype(np.float32), scaled**2)


def scores_at_moments(model: WordModel, game: MeasuredGame) -> Floats:
    """By moment and player, as the talk source would give them."""
    lines = [moment.lines for moment in game.moments]
    scores = np.zeros((len(lines), len(game.players)))
    for at, speech in enumerate(game.speech):
        rows, known = model.find(speech.terms)
        first = np.sort(np.unique(rows, return_index=True)[1])
        used = np.searchsorted(speech.lines[known][first], lines)
        weights, lengths = (
            np.concatenate([[0], np.cumsum(part[rows[first]], dtype=float)])[used]
            for part in (model.weights, model.lengths)
        )
        scores[:, at] = word_scores(weights, lengths)
    return against_the_table(scores, np.array([it.heard for it in game.moments]).reshape(scores.shape))


def _common_terms(games: Sequence[MeasuredGame]) -> Terms:
    """A regular's handle is left out: it is masked at their own table, but others speak of them too."""
    in_games = [np.unique(np.concatenate([it.terms for it in game.speech])) for game in games]
    found, counts = np.unique(np.concatenate([np.zeros(0, np.uint32), *in_games]), return_counts=True)
    handles = [terms([it.lower()])[0] for game in games for it in game.players if is_distinctive(it)]
    common: Terms = found[(counts >= max(LEAST_GAMES, LEAST_SHARE * len(games))) & ~np.isin(found, handles)]
    return common
