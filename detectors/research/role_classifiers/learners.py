"""Every way of scoring speakers, the baselines included, behind one interface for training and evaluation."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from ...evidence.role_classifiers import spelling
from ...evidence.role_classifiers.scoring import Scale
from ...evidence.role_classifiers.spec import ClassifierSpec
from ...language import hub
from ..jobs import Job, positive, progress
from . import cues, spelling_fitting
from .labelled_chat import Labelled, Scores, by_player, player_scores
from .presets import MODELS, PRESETS

if TYPE_CHECKING:
    from ...evidence.role_classifiers.model import RoleModel

Scorer = Callable[[Labelled], Scores]
Learner = Callable[[Sequence[Labelled]], Scorer]


def _random(_: Sequence[Labelled]) -> Scorer:
    """Everyone ties, and the metrics share ties out evenly: the exact mean of all random guesses."""
    return lambda game: dict.fromkeys(by_player(game.lines), 0.0)


def _words(_: Sequence[Labelled]) -> Scorer:
    return lambda game: {
        player: len(" ".join(texts).split()) for player, texts in by_player(game.lines).items()
    }


def _cues(games: Sequence[Labelled]) -> Scorer:
    profiles = cues.profiles(games)
    return lambda game: {player: -profiles.distance(u) for player, u in cues.of_players(game.lines).items()}


def spelling_scorer(model: spelling.Spelling) -> Scorer:
    return lambda game: {player: sum(model.shares(texts)) for player, texts in by_player(game.lines).items()}


LIGHT: dict[str, Learner] = {
    "random": _random,
    "words": _words,
    "cues": _cues,
    "spelling": lambda games: spelling_scorer(spelling_fitting.fit(games)),
}
NAMES = ("random", "words", "cues", *MODELS, "spelling")


def model_scorer(name: str, model: "RoleModel", on_forums: bool = False) -> Scorer:
    def score(game: Labelled) -> Scores:
        examples = model.training_examples(game.lines)
        model.remember(examples)
        scores = (
            model.scores_by([model.forum], examples)[0]
            if on_forums and model.forum
            else model.scores(examples)
        )
        return player_scores(name, model.spec, (example.line for example in examples), scores)

    return score


class ModelLearner:
    """Trains one of the paper's models for fast chat, from the forum's head in `job.weights` if it suits.

    Each call starts afresh, and spoils the scorer of the last.
    """

    def __init__(self, job: Job, name: str) -> None:
        self._job, self._name = job, name
        self._checkpoint: Path | None = None

    @cached_property
    def model(self) -> "RoleModel":
        from ...evidence.role_classifiers import store

        model = store.untrained(self._name, spec_from(self._job.options, self._name))
        if not self._job.options.without_forum:
            model.forum = store.load_forum_head(self._job.weights, self._name, model)
        return model

    def __call__(self, games: Sequence[Labelled]) -> Scorer:
        from . import fitting, pooling

        if self._checkpoint:  # of the last fold, and it can be a gigabyte
            self._checkpoint.unlink(missing_ok=True)
        if self.model.spec.pooled:
            pooling.adapt(self.model, games)
        else:
            self._checkpoint = fitting.fit(self.model, games, self._job.seed, self._job.work)
        return model_scorer(self._name, self.model)


def scale_of(scorer: Scorer, games: Sequence[Labelled]) -> Scale:
    return Scale.of([score for game in progress(games, "scoring") for score in scorer(game).values()])


def spec_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--preset", choices=PRESETS, default="small", help="small (as shipped), or paper (slow without a GPU)"
    )
    parser.add_argument(
        "--backbone", metavar="MODEL", help="in place of the preset's: a hub name or a folder"
    )
    parser.add_argument(
        "--epochs", type=positive, metavar="N", help="in place of the preset's, where it trains by epochs"
    )
    parser.add_argument("--without-forum", action="store_true", help="learn nothing from the forum games")


def spec_from(options: Namespace, name: str) -> ClassifierSpec:
    spec = PRESETS[options.preset][name]
    epochs = spec.epochs if spec.pooled else options.epochs or spec.epochs
    return replace(spec, backbone=hub.absolute(options.backbone or spec.backbone), epochs=epochs)
