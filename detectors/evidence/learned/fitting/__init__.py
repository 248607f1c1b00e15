"""Fits the votes and the talk on full records, at the moments at which hints are asked for.

Forum games are fitted first. The weights for fast chat start from a share of theirs.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from games.engine.transcript import Transcript

from ....catalog import WEIGHTS
from ....inference.teams import Flags, Floats
from ....interface import DetectorError
from ..signals import Signal
from ..talk import ABSENT, QUIET, WORD_SIGNALS
from ..weights import STYLES, Weights
from ..word_model import WordModel
from .conditional_logit import Choices
from .measuring import SIGNALS, MeasuredGame, measure
from .signal_weights import FOLDS, fit_cautiously
from .words import Documents, scores_at_moments

# Nobody in the corpora hid from a hint by keeping quiet, so what that costs is set and not learnt.
QUIET_WEIGHT = 0.25
_SHARES_OF_FORUM = {"forum": (0.0,), "chat": (0.3, 0.7)}  # that a style's weights may be drawn towards
_FITTED_TEAMS = 40


class FittedWords(NamedTuple):
    model: WordModel
    held_out: list[Floats]  # each game's `scores_at_moments`, from a model that has not seen it


def fit_on_records(records: Sequence[Transcript], signals: Sequence[Signal], start: Weights) -> Weights:
    return fit([measure(record, WEIGHTS) for record in records], signals, start)


def fit_words(games: Sequence[MeasuredGame]) -> FittedWords:
    documents, positions = Documents(games), range(len(games))
    models = [documents.fit([at for at in positions if at % FOLDS != fold]) for fold in range(FOLDS)]
    held_out = [scores_at_moments(models[at % FOLDS], game) for at, game in enumerate(games)]
    # Like the other signals, a score is to have a scale of about 1.
    spread = float(np.concatenate([scores.ravel() for scores in held_out]).std()) or 1.0
    model = documents.fit(positions)
    return FittedWords(replace(model, weights=model.weights / spread), [it / spread for it in held_out])


def fit(
    games: Sequence[MeasuredGame],
    signals: Sequence[Signal],
    start: Weights,
    learn_words: Callable[[Sequence[MeasuredGame]], FittedWords] = fit_words,
) -> Weights:
    """Weights for `signals`. A style that none of `games` has keeps those of `start`."""
    if not any(game.moments for game in games):
        raise DetectorError("these games hold no vote by an honest person and no elimination to learn from")
    fixed = np.array([QUIET_WEIGHT * (signal == QUIET and signal in signals) for signal in SIGNALS])
    learnt = np.array([signal in signals and signal != QUIET for signal in SIGNALS])
    known = np.array([start.signals.get(signal.name, (0, 0)) for signal in SIGNALS]).T * learnt
    weights = dict(zip(STYLES, known, strict=True))
    models = {it: start.words.get(it, WordModel()) for it in STYLES if WORD_SIGNALS[it] in signals}
    for style in ("forum", "chat"):
        alike = [game for game in games if game.moments and game.style == style]
        if not alike:
            continue
        scores = {}
        if models:
            models[style], scores[style] = learn_words(alike)
        if models and style == "chat":
            scores["forum"] = [scores_at_moments(models["forum"], game) for game in alike]
        # In fast chat the absent were mostly honest, but a hint that said so would teach the mafia to lurk.
        free = learnt & np.array([signal != ABSENT or style == "forum" for signal in SIGNALS])
        centres = [share * weights["forum"] * free for share in _SHARES_OF_FORUM[style]]
        weights[style] = fit_cautiously(_choices(alike, scores, free, fixed), centres)
        weights[style][SIGNALS.index(ABSENT)] = max(0, weights[style][SIGNALS.index(ABSENT)])
    rows = (np.array([weights[style] for style in STYLES]) + fixed).T.round(4).tolist()
    return Weights(
        {it.name: tuple(row) for it, row in zip(SIGNALS, rows, strict=True) if it in signals}, models
    )


def _choices(
    games: Sequence[MeasuredGame], scores: Mapping[str, Sequence[Floats]], learnt: Flags, fixed: Floats
) -> Choices:
    """`scores` are those of the models of wording: by style, game, moment and player."""
    places = [(number, at) for number, game in enumerate(games) for at in range(len(game.moments))]
    features = np.zeros((len(places), _FITTED_TEAMS, len(SIGNALS)), np.float32)
    offsets = np.full(features.shape[:2], -np.inf)
    for row, (number, at) in enumerate(places):
        moment = games[number].moments[at]
        values = moment.signals[:_FITTED_TEAMS].copy()
        for style, by_game in scores.items():
            values[:, SIGNALS.index(WORD_SIGNALS[style])] = moment.teams[:_FITTED_TEAMS] @ by_game[number][at]
        features[row, : len(values)] = (values - values[0]) * learnt
        offsets[row, : len(values)] = moment.known[:_FITTED_TEAMS] + values @ fixed
    return Choices(features, offsets, np.array([number for number, _ in places]))
