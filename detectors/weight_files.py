"""Finds and reads the files in a folder of weights."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import msgspec
from safetensors import SafetensorError

from .catalog import WEIGHTS
from .interface import DetectorError, cause

T = TypeVar("T")


def own_or_shipped(weights: Path, name: str) -> Path:
    """A folder may hold only one detector's weights, and then takes the shared ones from Tipoff."""
    return weights / name if (weights / name).is_file() else WEIGHTS / name


@contextmanager
def reading(path: Path, job: str) -> Iterator[None]:
    """Turns whatever goes wrong with `path` into advice. `job` is the training that writes it."""
    try:
        yield
    except (OSError, KeyError, ValueError, RuntimeError, SafetensorError, msgspec.MsgspecError) as error:
        problem = f"is damaged ({cause(error)})" if path.exists() else "is missing"
        raise DetectorError(f"{path} {problem}; `tipoff train {job}` rebuilds it") from error


def read_json(path: Path, kind: type[T], job: str) -> T:
    with reading(path, job):
        return msgspec.json.decode(path.read_text("utf-8-sig"), type=kind)
