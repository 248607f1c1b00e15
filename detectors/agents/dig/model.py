"""What DIG learns: its linear SVMs, and how people answer."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import msgspec

from ...catalog import WEIGHTS
from ...weight_files import own_or_shipped, read_json

DIG_FILE = "dig.json"
Svm = dict[str, float]  # a weight for each feature. Only players of one table are compared, so no intercept


class Response(msgspec.Struct, frozen=True):
    act: str
    share: float


class Dig(msgspec.Struct, frozen=True):
    suspectors: dict[str, Svm]  # for each game
    selector: Svm
    responses: dict[str, list[Response]]  # for each act that is aimed at a player


def score(svm: Svm, vector: Mapping[str, float]) -> float:
    return sum(weight * vector.get(name, 0) for name, weight in svm.items())


@cache
def load(weights: Path = WEIGHTS) -> Dig:
    return read_json(own_or_shipped(weights, DIG_FILE), Dig, "dig")
