"""Which games hints are scored on, and weights that have not seen them."""

import platform
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from games.engine.transcript import Transcript

from ... import catalog
from ...evidence.learned.fitting.cuts import Cut, cuts
from ...interface import DetectorError
from .. import folds, forum_splits, training
from ..corpora import mafia, mafiascum
from ..jobs import Job, default_options, fill_weights, progress, trainable
from .scoring import Case

SPLITS = {
    "folds": "cross-validated in five folds",
    "corpus": "trained on the other corpus",
    "set-aside": "trained on all the other games",
    "none": "with the weights as they are",
}


@dataclass(frozen=True)
class ScoredGame:
    record: Transcript
    forum_voters: frozenset[str] | None = None  # on a forum, only their last vote of each day is a case

    @property
    def cuts(self) -> list[Cut]:
        return cuts(self.record, self.forum_voters, last_only=self.forum_voters is not None)


@dataclass(frozen=True)
class Study:
    games: list[ScoredGame]
    split: str
    parts: list[folds.Split]
    forum: bool = False


ScoreGame = Callable[[ScoredGame, int], dict[str, list[Case]]]
"""From a game and its number, the cases of each variant by its label."""
Scorer = Callable[[Path], ScoreGame]
"""From a folder of weights."""


def add_detector_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--detector",
        default=catalog.DEFAULT,
        type=str.lower,
        choices=catalog.names(),
        help=f"default: {catalog.DEFAULT}",
    )


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--corpus",
        choices=("live", mafiascum.SOURCE),
        default="live",
        help="the 65 live games (the default), or the forum games",
    )
    parser.add_argument(
        "--split",
        choices=SPLITS,
        help="retrain for each fold, each corpus, the forum games that were set aside, or not at all"
        " (default: folds, but none for `eval hints --games`)",
    )


def study_of(job: Job) -> Study:
    """The games and the split that the options ask for."""
    split = job.options.split or ("folds" if job.exports is None else "none")
    if job.options.corpus != mafiascum.SOURCE:
        if split == "set-aside":
            raise DetectorError("only forum games are set aside: add --corpus mafiascum")
        return split_games([ScoredGame(record) for record in job.games()], split)
    if split == "corpus":
        raise DetectorError("the forum games are of one corpus: leave out --corpus or --split")
    forum = forum_splits.make(job, "set-aside" if split == "set-aside" else "folds")
    parts = [([], test) for _, test in forum.parts] if split == "none" else forum.parts
    return Study([ScoredGame(it.record, it.powerless) for it in forum.games], split, parts, forum=True)


def split_games(games: list[ScoredGame], split: str) -> Study:
    if split == "none":
        return Study(games, split, [([], list(range(len(games))))])
    if split == "folds":
        return Study(games, split, folds.by_game(len(games)))
    if len({game.record.source for game in games}) < 2:
        raise DetectorError("--split corpus needs games from at least two sources")
    return Study(games, split, folds.by_source([game.record for game in games]))


def held_out_cases(job: Job, study: Study, names: Sequence[str], scorer: Scorer) -> dict[str, list[Case]]:
    """Each part's cases, after the detectors of `names` have been trained without its games.

    The tagger and the claims' rates stay as they are. Neither has seen the games set aside.
    """
    portable = replace(job, executor=None)
    steps = {
        f"part-{number}": partial(_score_part, portable, study, names, scorer, number)
        for number in range(len(study.parts))
    }
    parts = job.steps("scoring", steps, dict[str, list[Case]])
    labels = dict.fromkeys(label for part in parts for label in part)
    return {label: [case for part in parts for case in part.get(label, ())] for label in labels}


def _score_part(
    job: Job, study: Study, names: Sequence[str], scorer: Scorer, number: int
) -> dict[str, list[Case]]:
    weights, (train, test) = job.weights, study.parts[number]
    if not weights.is_dir():  # on a cluster's machine, it would be filled with other weights unnoticed
        raise DetectorError(f"{weights} is not a folder on {platform.node()}")
    if train:
        records = [trainable(study.games[at].record) for at in train]
        if study.forum:
            records += mafia.load(job.corpora)
        weights = job.work / f"part-{number}" / "weights"
        fill_weights(weights, job.weights)
        fill_weights(weights, catalog.WEIGHTS)
        # A detector chosen by name adds to the votes of `team`.
        for name in dict.fromkeys([*("team" for it in names if it != "fused"), *names]):
            _retrain(
                name, replace(job, weights=weights, work=weights.parent / name, exports=records), study.forum
            )
    score, cases = scorer(weights), dict[str, list[Case]]()
    for at in progress(test, f"part {number + 1}"):
        for label, found in score(study.games[at], at).items():
            cases.setdefault(label, []).extend(found)
    return cases


def _retrain(name: str, job: Job, on_forums: bool) -> None:
    """Run the detector's own training job, if it has one, so that what is scored is what ships.

    The shipped networks have seen the forum games, so for those it is not enough to refit a scale.
    """
    job_name = f"{training.__name__}.{name.replace('-', '_')}"
    if find_spec(job_name):
        trainer = import_module(job_name)
        refit = {} if on_forums else getattr(trainer, "REFIT", {})
        options = Namespace(**vars(default_options(trainer)) | refit)
        trainer.run(replace(job, options=options))
