"""The frame of a plot. matplotlib is optional, and is imported late."""

from argparse import ArgumentTypeError
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def image_file(text: str) -> Path:
    """The argument of `--plot`. A plot is drawn last, so what would stop it is found before the long run."""
    try:
        from matplotlib.backend_bases import FigureCanvasBase
    except ImportError as error:
        raise ArgumentTypeError("needs matplotlib: pip install matplotlib") from error

    path = Path(text)
    if path.suffix[1:].lower() not in FigureCanvasBase.get_supported_filetypes():
        raise ArgumentTypeError(f"{text} needs the ending of an image, such as .png, .svg or .pdf")
    if not path.parent.is_dir():
        raise ArgumentTypeError(f"{path.parent} is not a folder")
    return path


@contextmanager
def saved_to(path: Path, inches: tuple[float, float]) -> Iterator["Axes"]:
    from matplotlib.figure import Figure

    figure = Figure(figsize=inches, dpi=110, layout="constrained")
    yield figure.subplots()
    figure.savefig(path)
