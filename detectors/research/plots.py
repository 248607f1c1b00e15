"""The frame of a plot. matplotlib is optional, and is imported late."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from ..interface import DetectorError

if TYPE_CHECKING:
    from matplotlib.axes import Axes


@contextmanager
def saved_to(path: Path, inches: tuple[float, float]) -> Iterator["Axes"]:
    try:
        from matplotlib.figure import Figure
    except ImportError as error:
        raise DetectorError("--plot needs matplotlib: pip install matplotlib") from error
    figure = Figure(figsize=inches, dpi=110, layout="constrained")
    yield figure.subplots()
    try:
        figure.savefig(path)
    except ValueError as error:  # an unknown file ending
        raise DetectorError(f"{path}: {error}") from error
