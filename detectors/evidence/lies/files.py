"""The weight files of the lie detectors: NAME.safetensors holds the network, and NAME.json its card."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import msgspec
from safetensors.numpy import load_file, save

from ...files import write_json, write_whole
from ...interface import LineScores
from ...language.encoder import Vectors
from ...weight_files import read_json, reading
from .inputs import without_names


class LieModelCard(msgspec.Struct, frozen=True):
    """How to read a network's logits."""

    encoder: str
    share: float  # of lines to flag, as cross-validation chose it
    threshold: float
    centre: float
    spread: float
    slope: float  # log odds of being a deceiver, for each standard deviation of a player's lines
    in_mafia: bool = False  # it learned from Mafia: names are masked, and PU-Lie reads the state of the game

    def as_read(self, text: str, players: tuple[str, ...]) -> str:
        return without_names(text, players) if self.in_mafia else text

    def scores(self, logit: float) -> LineScores:
        return {"lie": logit, "flagged": float(logit > self.threshold)}


def read_card(weights: Path, name: str) -> LieModelCard:
    return read_json(weights / f"{name}.json", LieModelCard, name)


def write_card(weights: Path, name: str, card: LieModelCard) -> None:
    write_json(weights / f"{name}.json", card, readable=True)


@contextmanager
def read_network(weights: Path, name: str) -> Iterator[dict[str, Vectors]]:
    """Its arrays. If the block fails to build a network of them, the file is called damaged."""
    path = weights / f"{name}.safetensors"
    with reading(path, name):
        yield load_file(path)


def write_network(weights: Path, name: str, arrays: Mapping[str, Vectors]) -> None:
    write_whole(weights / f"{name}.safetensors", save(dict(arrays)))
