"""The dialogues that a job learns from: Diplomacy's, the forum's, or those of `--data`."""

from argparse import ArgumentParser
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

import numpy as np

from ...interface import DetectorError
from ...language.encoder import SMALL, Vectors, encoder
from .. import folds
from ..caching import digest
from ..corpora import diplomacy
from ..corpora.mafiascum import ForumGame
from ..jobs import Job, progress
from ..lies import embeddings
from . import forum_pairs, own_data
from .dialogues import Dialogue, of_diplomacy

FEWEST_GROUPS = 2 * folds.FOLDS
_TEST_SHARE = 0.2
_CHUNK = 512


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--data",
        type=Path,
        metavar="FILE",
        help=f"your own CSV or JSON Lines, with the columns {', '.join(own_data.COLUMNS)}",
    )
    parser.add_argument(
        "--encoder", default=SMALL, metavar="NAME", help=f"a hub model or a folder (default {SMALL})"
    )


def for_training(job: Job) -> list[Dialogue]:
    if job.options.data is None:
        return of_diplomacy(diplomacy.load(job.corpora, "train", "validation"))
    dialogues = own_data.read(job.options.data)
    if (groups := len({it.group for it in dialogues})) < FEWEST_GROUPS:
        raise DetectorError(
            f"{job.options.data}: cross-validation needs {FEWEST_GROUPS} dialogues or groups, not {groups}"
        )
    _require_both_labels(dialogues, f"{job.options.data}: its answers")
    return dialogues


def for_testing(job: Job) -> tuple[list[Dialogue], list[Dialogue]]:
    """Those to learn from and those to score."""
    known = for_training(job)
    if job.options.data is None:
        return known, of_diplomacy(diplomacy.load(job.corpora, "test"))
    groups = sorted({it.group for it in known})
    held = set(Random(job.seed).sample(groups, round(_TEST_SHARE * len(groups))))
    train, test = [it for it in known if it.group not in held], [it for it in known if it.group in held]
    for side, name in ((train, "training"), (test, "test")):
        _require_both_labels(side, f"{job.options.data}: with this --seed, the {name} answers")
    return train, test


def of_forum(job: Job, games: Sequence[ForumGame]) -> list[Dialogue]:
    if job.options.data is not None:
        raise DetectorError("give --data or --corpus, not both")
    steps = {f"pairs-{it.thread}": partial(forum_pairs.dialogues, it, job.corpora) for it in games}
    return [dialogue for game in job.steps("finding answers", steps, list[Dialogue]) for dialogue in game]


def embed(job: Job, texts: list[str]) -> Vectors:
    """Only the public corpus is cached on disk."""
    if job.options.data is None:
        return embeddings.cached(texts, job.options.encoder, job.cache)
    model, starts = encoder(job.options.encoder), range(0, len(texts), _CHUNK)
    return np.concatenate([model.embed(texts[at : at + _CHUNK]) for at in progress(starts, "embedding")])


def resuming_with(job: Job, *dialogues: Sequence[Dialogue]) -> Job:
    """A run resumes only if the file has not been edited since it was interrupted."""
    return replace(job, work=job.work / digest(dialogues))


def _require_both_labels(dialogues: Sequence[Dialogue], which: str) -> None:
    labels = {pair.lie for dialogue in dialogues for pair in dialogue.pairs}
    if len(labels) < 2:
        raise DetectorError(
            f"{which} are all {'lies' if True in labels else 'truthful'}; both kinds are needed"
        )
