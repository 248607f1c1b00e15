"""Trains the classifier that reads how a player types."""

import math
from collections import Counter
from collections.abc import Sequence

from ...evidence.role_classifiers.scoring import Scale
from ...evidence.role_classifiers.spelling import Spelling, count_runs, tf_idf
from ...interface import DetectorError
from .labelled_chat import Labelled, by_player, require_both_sides

LEAST_PLAYERS = 3  # a run that fewer have typed is noise, and could be someone's private word


def fit(games: Sequence[Labelled]) -> Spelling:
    from sklearn.feature_extraction import DictVectorizer
    from sklearn.linear_model import LogisticRegression

    speakers = [
        (player in game.deceivers, texts) for game in games for player, texts in by_player(game.lines).items()
    ]
    labels = [deceives for deceives, _ in speakers]
    require_both_sides(labels)
    counts = [count_runs(texts) for _, texts in speakers]
    typists = Counter(run for of_player in counts for run in of_player)
    rarities = {
        run: 1 + math.log((1 + len(counts)) / (1 + count))
        for run, count in typists.items()
        if count >= LEAST_PLAYERS
    }
    if not rarities:
        raise DetectorError("there is too little public chat to train on")
    columns = DictVectorizer()
    rows = columns.fit_transform([tf_idf(of_player, rarities) for of_player in counts])
    weights = LogisticRegression(class_weight="balanced").fit(rows, labels).coef_[0]
    named = zip(columns.feature_names_, weights.tolist(), strict=True)
    model = Spelling({run: (round(rarities[run], 3), round(weight, 4)) for run, weight in named})
    return Spelling(model.runs, Scale.of([sum(model.shares(texts)) for _, texts in speakers]))
