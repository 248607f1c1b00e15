"""The header of a role classifier's weights file: how to rebuild the model and weigh its scores."""

from pathlib import Path

import msgspec
from safetensors import SafetensorError, safe_open

from ...interface import DetectorError
from .scoring import Scale
from .spec import ClassifierSpec

KEY = "card"


class ClassifierCard(msgspec.Struct, frozen=True, kw_only=True):
    spec: ClassifierSpec = msgspec.field(name="recipe")  # the key in released weights
    scale: Scale
    silence: float  # the log odds of having said nothing


def for_forums(name: str) -> str:
    """What the model's head for long posts is called, as a file and among a line's scores."""
    return f"{name}-forum"


def path(weights: Path, name: str) -> Path:
    return weights / f"{name}.safetensors"


def read(weights: Path, name: str) -> ClassifierCard:
    try:
        with safe_open(path(weights, name), "numpy") as file:
            return msgspec.json.decode((file.metadata() or {}).get(KEY, ""), type=ClassifierCard)
    except (OSError, SafetensorError, msgspec.DecodeError) as error:
        raise unusable(path(weights, name)) from error


def read_for_forums(weights: Path, name: str, spec: ClassifierSpec) -> ClassifierCard | None:
    """The card of the head for long posts, if there is one that suits `spec`."""
    if not path(weights, for_forums(name)).exists():
        return None
    found = read(weights, for_forums(name))
    return found if found.spec.reads_like(spec) else None


def unusable(file: Path) -> DetectorError:
    name = file.stem.removesuffix(for_forums(""))
    return DetectorError(f"{file} is missing or damaged; `tipoff train {name}` rebuilds it")
