"""Every way of scoring speakers, the baselines included, behind one interface for training and evaluation."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from ...evidence.role_classifiers import spelling
from ...evidence.role_classifiers.scoring import Scale, shares
from ...evidence.role_classifiers.spec import ClassifierSpec
from ..jobs import progress
from . import cues, spelling_fitting
from .labelled_chat import Labelled, by_player
from .presets import MODELS, PRESETS

if TYPE_CHECKING:
    from ...evidence.role_classifiers.model import RoleModel

Scores = dict[str, float]  # of a game's speakers; higher is more like a deceiver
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


def player_scores(model: str, lines: Iterable[tuple[str, float]]) -> dict[str, float]:
    """Each speaker's score, from the speaker and score of each line."""
    scores = defaultdict(list)
    for player, score in lines:
        scores[player].append(score)
    return {player: sum(shares(model, own)) for player, own in scores.items()}


def model_scorer(name: str, model: "RoleModel") -> Scorer:
    def score(game: Labelled) -> Scores:
        training_examples = model.training_examples(game.lines)
        model.remember(training_examples)
        speakers = (example.line.player for example in training_examples)
        return player_scores(name, zip(speakers, model.scores(training_examples), strict=True))

    return score


class ModelLearner:
    """Trains one of the paper's models. Each call starts afresh, and spoils the scorer of the last."""

    def __init__(self, name: str, spec: ClassifierSpec, seed: int, work: Path) -> None:
        self._name, self._recipe, self._seed, self._work = name, spec, seed, work

    @cached_property
    def model(self) -> "RoleModel":
        from ...evidence.role_classifiers import store

        return store.untrained(self._name, self._recipe)

    def __call__(self, games: Sequence[Labelled]) -> Scorer:
        from .fitting import fit

        fit(self.model, games, self._seed, self._work)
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
    parser.add_argument("--epochs", type=positive, metavar="N", help="in place of the preset's")


def spec_from(options: Namespace, name: str) -> ClassifierSpec:
    spec = PRESETS[options.preset][name]
    backbone = options.backbone or spec.backbone
    if Path(backbone).is_dir():
        backbone = str(Path(backbone).resolve())  # the weights name it, and are used from other folders
    return replace(spec, backbone=backbone, epochs=options.epochs or spec.epochs)


def positive(text: str) -> int:
    if not (text.isdecimal() and int(text) > 0):
        raise ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)
