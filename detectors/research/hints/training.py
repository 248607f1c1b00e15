"""Trains the votes and the talk. What is slow for the forum games is kept in the cache."""

import hashlib
import pickle
import shutil
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

import msgspec

import games
from games.engine.transcript import Transcript

from ...catalog import WEIGHTS
from ...evidence.claims import NAME as CLAIM_RATES
from ...evidence.learned import fitting
from ...evidence.learned.fitting.measuring import MeasuredGame, measure
from ...evidence.learned.signals import Signal
from ...evidence.learned.talk import Talk
from ...evidence.learned.weights import read_weights, write_weights
from ...files import write_whole
from ...speech.names import EVERYDAY_FILE
from ...speech.tagger import TAGGER_FILE
from .. import forum_splits
from ..corpora import mafiascum
from ..jobs import Job, Report, Table, progress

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
        self._keys: dict[int, bytes] = {}  # by the id of a measured game

    def measure(self, record: Transcript) -> MeasuredGame:
        compute = partial(measure, record, self._job.weights, self._job.seed)
        if record.source != mafiascum.SOURCE:
            return compute()
        key = hashlib.sha256(msgspec.json.encode(record)).digest()
        game = self._kept(b"game" + key, compute)
        self._keys[id(game)] = key
        return game

    def fit_words(self, measured: Sequence[MeasuredGame]) -> fitting.FittedWords:
        compute = partial(fitting.fit_words, measured)
        if any(id(game) not in self._keys for game in measured):
            return compute()
        return self._kept(b"words" + b"".join(self._keys[id(game)] for game in measured), compute)

    def _kept(self, key: bytes, compute: Callable[[], T]) -> T:
        path = self._folder / f"{hashlib.sha256(key).hexdigest()[:24]}.pickle"
        if not self._folder.exists():
            shutil.rmtree(self._folder.parent, ignore_errors=True)
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not path.exists():
            write_whole(path, pickle.dumps(compute()))
        kept: T = pickle.loads(path.read_bytes())
        return kept


def _version(job: Job) -> str:
    """A digest of all that a measurement depends on, besides its game."""
    detectors = WEIGHTS.parent
    folders = (Path(games.__file__).parent, *(detectors / it for it in ("evidence", "inference", "speech")))
    code = [path for folder in folders for path in folder.rglob("*") if path.suffix in (".py", ".toml")]
    read_with = [job.weights / TAGGER_FILE, job.weights / f"{CLAIM_RATES}.json", WEIGHTS / EVERYDAY_FILE]
    paths = (*sorted(code), detectors / "history.py", *filter(Path.is_file, read_with))
    return hashlib.sha256(b"".join([b"%d" % job.seed, *map(Path.read_bytes, paths)])).hexdigest()[:16]
