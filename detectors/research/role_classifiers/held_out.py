"""Scores for the speakers of games that the model has not seen."""

from collections.abc import Sequence
from functools import partial

from games.engine.transcript import Transcript

from ...evidence.role_classifiers import card, spelling
from ...evidence.role_classifiers.scoring import Scale
from ..folds import Split
from ..jobs import Job, progress, trainable
from . import learners
from .labelled_chat import Labelled, labelled, require_both_sides
from .learners import Scorer, Scores
from .presets import MODELS


class Validation:
    def __init__(self, job: Job, name: str, records: Sequence[Transcript], with_night: bool = False) -> None:
        self._job, self._name = job, name
        self._to_score = [labelled(record, with_night) for record in records]
        self._to_learn = [labelled(trainable(record), with_night) for record in records]
        self._learner = learners.LIGHT.get(name) or learners.ModelLearner(
            name, learners.spec_from(job.options, name), job.seed, job.work
        )

    def scores(self, label: str, splits: Sequence[Split]) -> list[Scores]:
        """Each game's, from the split that holds it out. An interrupted run resumes by `label`."""
        found: dict[int, Scores] = {}
        for number, split in enumerate(progress(splits, self._name)):
            scores = self._job.step(f"{self._name}-{label}-{number}", partial(self._one, split), list[Scores])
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

        scorer = learners.model_scorer(name, store.load(job.weights, name))
        return _scaled(scorer, card.read(job.weights, name).scale, games)
    if name == "spelling":
        model = spelling.load(job.weights)
        return _scaled(learners.spelling_scorer(model), model.scale, games)
    baseline = learners.LIGHT[name](games)
    return _scaled(baseline, learners.scale_of(baseline, games), games)


def _scaled(scorer: Scorer, scale: Scale, games: Sequence[Labelled]) -> list[Scores]:
    return [
        {player: scale(score) for player, score in scorer(game).items()}
        for game in progress(games, "scoring")
    ]
