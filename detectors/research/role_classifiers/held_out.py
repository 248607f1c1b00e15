"""Scores for the speakers of games that the model has not seen."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from games.engine.transcript import Transcript

from ...evidence.role_classifiers import card, spelling
from ...evidence.role_classifiers.scoring import Scale
from ..folds import Split
from ..jobs import Job, progress, trainable
from . import learners
from .labelled_chat import Labelled, Scores, labelled, require_both_sides
from .learners import Scorer
from .presets import MODELS


class Validation:
    def __init__(self, job: Job, name: str, records: Sequence[Transcript], with_night: bool = False) -> None:
        self._name = name
        self._to_score = [labelled(record, with_night) for record in records]
        self._to_learn = [labelled(trainable(record), with_night) for record in records]
        self._learner = learners.LIGHT.get(name) or learners.ModelLearner(replace(job, executor=None), name)

    def scores(self, job: Job, label: str, splits: Sequence[Split]) -> list[Scores]:
        """Each game's, from the split that holds it out. An interrupted run resumes by `label`."""
        steps = {f"{self._name}-{label}-{at}": partial(self._one, split) for at, split in enumerate(splits)}
        found: dict[int, Scores] = {}
        for split, scores in zip(splits, job.steps(self._name, steps, list[Scores]), strict=True):
            found.update(zip(split[1], scores, strict=True))
        return [found[at] for at in sorted(found)]

    def _one(self, split: Split) -> list[Scores]:
        training = [self._to_learn[at] for at in split[0]]
        require_both_sides(line.player in game.deceivers for game in training for line in game.lines)
        scorer = self._learner(training)
        return _scaled(scorer, learners.scale_of(scorer, training), [self._to_score[at] for at in split[1]])


def as_trained(job: Job, name: str, records: Sequence[Transcript]) -> list[Scores]:
    """By the weights in `job.weights`."""
    games = [labelled(record) for record in records]
    if name in MODELS:
        from ...evidence.role_classifiers import store

        model, in_chat = store.load(job.weights, name), card.read(job.weights, name)
        cards = {False: in_chat, True: card.read_for_forums(job.weights, name, model.spec) or in_chat}
        return [
            _scaled(learners.model_scorer(name, model, game.is_forum), cards[game.is_forum].scale, [game])[0]
            for game in progress(games, name)
        ]
    if name == "spelling":
        runs = spelling.load(job.weights)
        return _scaled(learners.spelling_scorer(runs), runs.scale, games)
    baseline = learners.LIGHT[name](games)
    return _scaled(baseline, learners.scale_of(baseline, games), games)


def _scaled(scorer: Scorer, scale: Scale, games: Sequence[Labelled]) -> list[Scores]:
    return [
        {player: scale(score) for player, score in scorer(game).items()}
        for game in progress(games, "scoring")
    ]
