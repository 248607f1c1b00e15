"""Trains the votes and the talk. What is slow for the public games is kept in the cache."""

import pickle
import shutil
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

import games
from games.engine.transcript import Transcript

from ...catalog import WEIGHTS
from ...evidence import claims
from ...evidence.learned import fitting
from ...evidence.learned.fitting.measuring import MeasuredGame, measure
from ...evidence.learned.signals import Signal
from ...evidence.learned.talk import Talk
from ...evidence.learned.weights import read_weights, write_weights
from ...speech.names import EVERYDAY_FILE
from ...speech.tagger import TAGGER_FILE
from .. import forum_splits
from ..caching import code_digest, digest, kept
from ..jobs import PUBLIC_SOURCES, Job, Report, Table, progress

T = TypeVar("T")


def train(job: Job, name: str, signals: Sequence[Signal]) -> Report:
    records = job.games()
    if job.exports is None:
        records += [game.record for game in forum_splits.every_game(job)]
    cache = _Cache(job)
    measured = [cache.measure(record) for record in progress(records, name)]
    start = read_weights(WEIGHTS, name, words=Talk.signals[0] in signals)
    weights = fitting.fit(measured, signals, start, cache.fit_words)
    write_weights(job.weights, name, weights)
    cuts = sum(len(game.moments) for game in measured)
    rows = [(signal, *by_style) for signal, by_style in weights.signals.items()]
    return Report(
        {"games": len(records), "cuts": cuts, "signals": weights.signals},
        [Table(f"{name}: {len(records)} games, {cuts} cuts", ("Signal", "Fast chat", "Forum"), rows)],
    )


class _Cache:
    """It holds only public games, and only for the code and the weights that they were last measured with."""

    def __init__(self, job: Job) -> None:
        self._job = job
        self._folder = job.cache / "hints" / _version(job)
        self._keys: dict[int, str] = {}  # by the id of a measured game

    def measure(self, record: Transcript) -> MeasuredGame:
        compute = partial(measure, record, self._job.weights, self._job.seed)
        if record.source not in PUBLIC_SOURCES:
            return compute()
        key = digest(record)
        game = self._kept(f"game-{key}", compute)
        self._keys[id(game)] = key
        return game

    def fit_words(self, measured: Sequence[MeasuredGame]) -> fitting.FittedWords:
        compute = partial(fitting.fit_words, measured)
        keys = [self._keys.get(id(game)) for game in measured]
        return self._kept(f"words-{digest(keys)}", compute) if all(keys) else compute()

    def _kept(self, name: str, compute: Callable[[], T]) -> T:
        for outdated in set(self._folder.parent.glob("*")) - {self._folder}:
            shutil.rmtree(outdated, ignore_errors=True)
        found: T = pickle.loads(kept(self._folder / f"{name}.pickle", lambda: pickle.dumps(compute())))
        return found


def _version(job: Job) -> str:
    """A digest of all that a measurement depends on, besides its game."""
    code = [WEIGHTS.parent / part for part in ("evidence", "inference", "speech", "history.py")]
    read_with = [job.weights / TAGGER_FILE, job.weights / claims.FILE, WEIGHTS / EVERYDAY_FILE]
    return digest(job.seed, code_digest(Path(games.__file__).parent, *code, *read_with))
