"""The learnt weights of the votes and the talk, and their files."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

import msgspec
from safetensors import SafetensorError
from safetensors.numpy import load_file, save

from ...catalog import WEIGHTS
from ...files import write_json, write_whole
from ...interface import DetectorError
from .word_model import WordModel

STYLES = ("chat", "forum")
_PARTS = ("terms", "weights", "lengths")


@dataclass(frozen=True, eq=False)
class Weights:
    signals: Mapping[str, tuple[float, float]] = field(default_factory=dict)  # one for each of STYLES
    words: Mapping[str, WordModel] = field(default_factory=dict)  # by style; empty if talk is not weighed


def write_weights(folder: Path, detector: str, weights: Weights) -> None:
    if weights.words:
        arrays = {
            f"{style}.{part}": getattr(weights.words[style], part) for style in STYLES for part in _PARTS
        }
        write_whole(folder / f"{detector}-words.safetensors", save(arrays))
    write_json(folder / f"{detector}-signals.json", weights.signals, readable=True)


def read_weights(folder: Path, detector: str, *, words: bool) -> Weights:
    """A folder that holds only another detector's weights takes these from the shipped ones."""
    if not (folder / f"{detector}-signals.json").is_file():
        folder = WEIGHTS
    path = folder / f"{detector}-signals.json"
    try:
        signals = msgspec.json.decode(path.read_bytes(), type=dict[str, tuple[float, float]])
        if not words:
            return Weights(signals)
        path = folder / f"{detector}-words.safetensors"
        arrays = load_file(path)
        return Weights(
            signals, {it: WordModel(*(arrays[f"{it}.{part}"] for part in _PARTS)) for it in STYLES}
        )
    except (OSError, msgspec.MsgspecError, SafetensorError, KeyError) as error:
        raise DetectorError(f"cannot read {path} ({error}); `tipoff train {detector}` rebuilds it") from error
