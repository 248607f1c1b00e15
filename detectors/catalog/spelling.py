"""How a player types, from runs of characters. It needs no language model."""

from pathlib import Path

from ..evidence.role_classifiers.detector import SpellingDetector
from ..interface import Detector


def load(weights: Path) -> Detector:
    return SpellingDetector(weights)
