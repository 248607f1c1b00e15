"""The weight files of the lie detectors: NAME.safetensors holds the network, and NAME.json its card."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import msgspec
from safetensors import SafetensorError
from safetensors.numpy import load_file, save

from ...files import write_json, write_whole
from ...interface import DetectorError, LineScores
from ...language.encoder import Vectors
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
    with reading(weights, name):
        return msgspec.json.decode((weights / f"{name}.json").read_bytes(), type=LieModelCard)


def write_card(weights: Path, name: str, card: LieModelCard) -> None:
    write_json(weights / f"{name}.json", card, readable=True)


def read_network(weights: Path, name: str) -> dict[str, Vectors]:
    with reading(weights, name):
        return load_file(weights / f"{name}.safetensors")


def write_network(weights: Path, name: str, arrays: Mapping[str, Vectors]) -> None:
    save_arrays(weights / f"{name}.safetensors", arrays)


def save_arrays(path: Path, arrays: Mapping[str, Vectors]) -> None:
    write_whole(path, save(dict(arrays)))


@contextmanager
def reading(weights: Path, name: str) -> Iterator[None]:
    try:
        yield
    except (OSError, KeyError, ValueError, RuntimeError, SafetensorError, msgspec.MsgspecError) as error:
        problem = f"the weights of {name} in {weights} are missing or damaged"
        raise DetectorError(f"{problem}; `tipoff train {name}` rebuilds them") from error
