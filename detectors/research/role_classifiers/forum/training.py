"""Trains a role model's head for long posts."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ....evidence.role_classifiers import card
from ....evidence.role_classifiers.scoring import Scale
from ....evidence.role_classifiers.spec import ClassifierSpec
from ...jobs import Job
from ..labelled_chat import Labelled

if TYPE_CHECKING:
    from .counted import CountingLearner
    from .pooled import PooledLearner

FEWEST_GAMES = 10
_GAMES_FOR_SCALE = 5


def learner(
    job: Job, name: str, spec: ClassifierSpec, games: Sequence[Labelled]
) -> "PooledLearner | CountingLearner":
    from .counted import CountingLearner
    from .pooled import PooledLearner

    return PooledLearner(job, name, spec, games) if spec.pooled else CountingLearner(job, spec, games)


def train(job: Job, name: str, spec: ClassifierSpec, games: Sequence[Labelled], silence: float) -> None:
    """The scale is from games that the head had not yet seen, since its own score far wider apart."""
    from ....evidence.role_classifiers import store

    of_games, every = learner(job, name, spec, games), range(len(games))
    [held_out] = of_games.scores([every[:-_GAMES_FOR_SCALE]], every[-_GAMES_FOR_SCALE:])
    scale = Scale.of([score for game in held_out for score in game.values()])
    about = card.ClassifierCard(spec=spec, scale=scale, silence=silence)
    store.save(job.weights, card.for_forums(name), of_games.fit(every), about)
