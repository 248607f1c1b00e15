"""The learnt weights of the votes and the talk, and their files."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from safetensors.numpy import load_file, save

from ...files import write_json, write_whole
from ...weight_files import own_or_shipped, read_json, reading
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
    path = own_or_shipped(folder, f"{detector}-signals.json")
    signals = read_json(path, dict[str, tuple[float, float]], detector)
    if not words:
        return Weights(signals)
    path = path.with_name(f"{detector}-words.safetensors")
    with reading(path, detector):
        arrays = load_file(path)
        models = {style: WordModel(*(arrays[f"{style}.{part}"] for part in _PARTS)) for style in STYLES}
    return Weights(signals, models)
