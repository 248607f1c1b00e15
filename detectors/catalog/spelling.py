"""How a player types, from runs of characters. It needs no language model."""

from pathlib import Path

from ..interface import Detector
from ..roles.detector import SpellingDetector


def load(weights: Path) -> Detector:
    return SpellingDetector(weights)
