"""What `tipoff train NAME` and `tipoff eval NAME` ask of the module NAME, and give it.

The module sits in `training/` or `evaluation/`, and holds:

- a docstring, whose first line is its help;
- `run(job: Job) -> Report`;
- optionally `arguments(parser)`, for options of its own, all with defaults;
- in `training/`, optionally `AFTER`: the names to train first when all are trained, and `REFIT`: the
  options with which `tipoff eval hints` runs it in each fold.

That command trains a detector with the job of the same name, if there is one.

A module with no `run` is a helper. Modules are imported to print help, so they import torch inside `run`.
"""

import dataclasses
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace
from tqdm import tqdm

from games.engine.events import DeadSay, Hint, Say, Will
from games.engine.transcript import Transcript

from ..files import write_whole
from .corpora import mafia

T = TypeVar("T")
PUBLIC_SOURCES = ("ibraheem", "llmafia", "mafiascum")


@dataclass(frozen=True)
class Table:
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[object]]  # floats get three decimals, and a pair of them is an interval


@dataclass(frozen=True)
class Report:
    figures: Mapping[str, Any]  # what --json prints
    tables: Sequence[Table] = ()  # what people see; with none, the figures
    notes: Sequence[str] = ()


@dataclass(frozen=True)
class Job:
    corpora: Path
    weights: Path  # `train` writes here, and `eval` reads
    work: Path  # survives an interrupted run, for the next one with the same data, seed and options
    seed: int = 0
    exports: Sequence[Transcript] | None = None  # from --games; `train` has taken out Discord's text
    options: Namespace = field(default_factory=Namespace)
    cache: Path = field(kw_only=True)  # outlives runs, for what is slow to compute and safe to delete
    executor: Executor | None = field(default=None, kw_only=True)  # a cluster, if there is one

    def games(self) -> list[Transcript]:
        """The full records to use: the researcher's own, of either game, or else the Mafia corpora."""
        return mafia.load(self.corpora) if self.exports is None else list(self.exports)

    def step(self, name: str, compute: Callable[[], T], kind: type[T]) -> T:
        """`compute()`, or its saved result if an interrupted run got this far. `kind` is its JSON type."""
        path = self._saved(name)
        if path.exists():
            return msgspec.json.decode(path.read_bytes(), type=kind)
        result = compute()
        self.work.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_whole(path, to_json(result))
        return result

    def steps(self, label: str, computes: Mapping[str, Callable[[], T]], kind: type[T]) -> list[T]:
        """Steps that do not depend on each other, and so can run side by side on the cluster."""
        if self.executor:
            computes = {
                name: compute if self._saved(name).exists() else self.executor.submit(compute).result
                for name, compute in computes.items()
            }
        return [self.step(name, computes[name], kind) for name in progress(computes, label)]

    @property
    def cache_folder(self) -> Path:
        """For what is made of the games. Nothing of someone's own games outlives the run."""
        return self.cache if all(it.source in PUBLIC_SOURCES for it in self.exports or ()) else self.work

    def caching(self, folder: str) -> "Job":
        """A job whose steps are kept there. Name them by `caching.digest`."""
        return dataclasses.replace(self, work=self.cache_folder / folder)

    def _saved(self, name: str) -> Path:
        return self.work / f"{name}.json"


def to_json(value: object) -> bytes:
    return msgspec.json.encode(value, enc_hook=lambda found: found.tolist())  # numpy's numbers and arrays


def positive(text: str) -> int:
    if not (text.isdecimal() and int(text) > 0):
        raise ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def default_options(module: ModuleType) -> Namespace:
    parser = ArgumentParser()
    if hasattr(module, "arguments"):
        module.arguments(parser)
    return parser.parse_args([])


def fill_weights(folder: Path, source: Path) -> None:
    """Copy in the weights that `folder` lacks, so that it serves every detector."""
    folder.mkdir(parents=True, exist_ok=True)
    for path in sorted(source.rglob("*")):
        copy = folder / path.relative_to(source)
        if path.is_dir():
            copy.mkdir(exist_ok=True)
        elif not copy.exists():
            write_whole(copy, path.read_bytes())


def progress(items: Iterable[T], label: str) -> Iterable[T]:
    """A bar on standard error, if that is a terminal."""
    bar: Iterable[T] = tqdm(items, desc=label, leave=False, disable=None)
    return bar


def trainable(record: Transcript) -> Transcript:
    """Discord's developer policy forbids training on message content. Hints go too: they quote it."""
    if record.source != "discord":
        return record
    wordless = (event for event in record.events if not isinstance(event, Say | Will | DeadSay | Hint))
    return replace(record, events=tuple(wordless))
