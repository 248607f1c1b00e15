"""The simple team model: counts of lines, words and votes, and three terms for pairs of teammates."""

from pathlib import Path

from ..interface import Detector
from ..team import model


def load(weights: Path) -> Detector:
    return model.load(weights, "team")
