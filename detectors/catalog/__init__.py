"""The detectors that can be chosen by name: each module here is one, and has a `load` function."""

import pkgutil
from functools import cache
from importlib import import_module
from pathlib import Path

from games.engine.transcript import Transcript
from games.engine.views import public_view

from ..interface import Detector, DetectorError, LineReader, Ranking, Unread
from ..language.packages import explain_missing_packages

DEFAULT = "fused"
WEIGHTS = Path(__file__).parent.parent / "weights"


def names() -> list[str]:
    return sorted(module.name.replace("_", "-") for module in pkgutil.iter_modules(__path__))


def require_weights(folder: Path) -> None:
    """Files that a folder lacks come from the shipped ones, so a mistyped name would go unnoticed."""
    if not any((folder / shipped.name).exists() for shipped in WEIGHTS.iterdir()):
        raise DetectorError(f"{folder} is not a folder of weights; `tipoff train --out DIR` writes one")


@cache
def load(name: str = DEFAULT, weights: Path = WEIGHTS) -> Detector:
    if name not in names():
        raise DetectorError(f"unknown detector {name!r}; the detectors are {', '.join(names())}")
    require_weights(weights)
    detector: Detector = import_module(f".{name.replace('-', '_')}", __name__).load(weights)
    return detector


@cache
def reader(name: str, weights: Path = WEIGHTS) -> LineReader:
    with explain_missing_packages():
        return load(name, weights).reader()


def rank(
    record: Transcript, name: str = DEFAULT, at: float | None = None, weights: Path = WEIGHTS
) -> Ranking:
    """Rank any record for its viewer, reading its lines in this process."""
    view = public_view(record, record.viewer, at)
    detector = load(name, weights)
    if not (detector.reads_lines and view.lines):
        return detector.rank(view)
    return detector.rank(view, reader(name, weights).read([Unread(view)])[0])
