"""The simple team model: counts of lines, words and votes, and three terms for pairs of teammates."""

from pathlib import Path

from ..evidence import team_model
from ..interface import Detector


def load(weights: Path) -> Detector:
    return team_model.load(weights, "team")
