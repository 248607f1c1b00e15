"""Tells a machine's lines from people's by character n-grams, length and timing.

It was fixed before the agent was tuned. A change here makes the published figures incomparable.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.engine.events import Phase, Say
from games.engine.transcript import Transcript
from games.engine.views import public_view

from ...speech.names import masked
from .. import folds


class JudgedLine(NamedTuple):
    game: int
    player: str
    machine: bool
    text: str  # with players' names masked, since each game has its own
    measures: tuple[float, ...]


def lines_of(game: int, record: Transcript, machines: Collection[str]) -> list[JudgedLine]:
    lines = []
    began = latest = 0.0
    own_latest: dict[str, float] = {}
    for event in public_view(record).events:
        if isinstance(event, Phase):
            began = latest = event.t
            own_latest = {}
        elif isinstance(event, Say):
            t = int(event.t)  # the corpus has whole seconds
            waits = (t - latest, t - own_latest.get(event.player, began), t - began)
            measures = (len(event.text.split()), len(event.text), *waits)
            text = _masked(event.text, record.players)
            lines.append(JudgedLine(game, event.player, event.player in machines, text, measures))
            latest = own_latest[event.player] = t
    return lines


def _masked(text: str, players: tuple[str, ...]) -> str:
    return masked(text, players, lambda found: "N#" if text[found.start].isupper() else "n#")


def judge(lines: Sequence[JudgedLine], games: int) -> NDArray[np.float64]:
    """How much each line looks like a machine's, to a classifier that never saw its game."""
    from scipy.sparse import hstack
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.linear_model import LogisticRegression
    from sklearn.preprocessing import StandardScaler

    texts = np.array([line.text for line in lines], object)
    measures = np.log1p(np.maximum([line.measures for line in lines], 0))
    machine = np.array([line.machine for line in lines])
    scores = np.zeros(len(lines))
    for _, held_out in folds.by_game(games):
        test = np.isin([line.game for line in lines], held_out)
        grams = TfidfVectorizer(
            analyzer="char_wb", ngram_range=(1, 4), lowercase=False, min_df=2, sublinear_tf=True
        ).fit(texts[~test])
        scale = StandardScaler().fit(measures[~test])
        rows = hstack([grams.transform(texts), scale.transform(measures)]).tocsr()
        fitted = LogisticRegression(class_weight="balanced", max_iter=1000).fit(rows[~test], machine[~test])
        scores[test] = fitted.decision_function(rows[test])
    return scores
