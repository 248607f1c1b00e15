"""The header of a role classifier's weights file: how to rebuild the model and weigh its scores."""

from contextlib import AbstractContextManager
from pathlib import Path

import msgspec
from safetensors import safe_open

from ... import weight_files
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


def reading(weights: Path, name: str) -> AbstractContextManager[None]:
    return weight_files.reading(path(weights, name), job=name.removesuffix(for_forums("")))


def read(weights: Path, name: str) -> ClassifierCard:
    with reading(weights, name), safe_open(path(weights, name), "numpy") as file:
        return msgspec.json.decode((file.metadata() or {})[KEY], type=ClassifierCard)


def read_for_forums(weights: Path, name: str, spec: ClassifierSpec) -> ClassifierCard | None:
    """The card of the head for long posts, if there is one that suits `spec`."""
    if not path(weights, for_forums(name)).exists():
        return None
    found = read(weights, for_forums(name))
    return found if found.spec.reads_like(spec) else None
