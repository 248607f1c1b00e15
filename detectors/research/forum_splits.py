"""Which forum games a model is trained on, and which it is scored on."""

from argparse import ArgumentParser
from typing import NamedTuple

from ..interface import DetectorError
from . import folds
from .corpora import mafiascum
from .corpora.mafiascum import ForumGame
from .jobs import Job, positive

SPLITS = {"folds": "five folds of the forum games", "set-aside": "the forum games set aside"}


class ForumSplit(NamedTuple):
    games: list[ForumGame]
    parts: list[folds.Split]
    title: str


def arguments(parser: ArgumentParser, usual: str) -> None:
    """`usual` is the corpus that the command reads by default."""
    parser.add_argument(
        "--corpus", choices=(usual, mafiascum.SOURCE), default=usual, help=f"default: {usual}"
    )
    parser.add_argument(
        "--split",
        choices=SPLITS,
        help=f"with --corpus {mafiascum.SOURCE}: the games to score (default: folds)",
    )
    parser.add_argument("--first", type=positive, metavar="N", help="train on only the first N forum games")
    parser.add_argument("--score", type=positive, metavar="N", help="score only the first N of each part")


def chosen(job: Job) -> ForumSplit | None:
    """What those options ask for, or None for the usual corpus."""
    if job.options.corpus != mafiascum.SOURCE:
        if job.options.split or job.options.first or job.options.score:
            raise DetectorError(f"--split, --first and --score need --corpus {mafiascum.SOURCE}")
        return None
    return make(job, job.options.split or "folds", job.options.first, job.options.score)


def make(job: Job, split: str, first: int | None = None, score: int | None = None) -> ForumSplit:
    """Irregular games are only trained on."""
    if job.exports is not None:
        raise DetectorError("give --games or --corpus, not both")
    plain = mafiascum.load(job.corpora, job.cache)
    games = (plain + mafiascum.load_irregular(job.corpora, job.cache))[:first]
    if split == "folds":
        irregular = list(range(len(plain), len(games)))
        parts = [(train + irregular, test[:score]) for train, test in folds.by_game(len(plain[:first]))]
    else:
        games, known = games + mafiascum.load_set_aside(job.corpora, job.cache)[:score], len(games)
        parts = [(list(range(known)), list(range(known, len(games))))]
    return ForumSplit(games, parts, SPLITS[split])


def every_game(job: Job) -> list[ForumGame]:
    """For the shipped weights. The games set aside are scored by weights trained afresh without them."""
    loaders = (mafiascum.load, mafiascum.load_irregular, mafiascum.load_set_aside)
    return [game for load in loaders for game in load(job.corpora, job.cache)]
