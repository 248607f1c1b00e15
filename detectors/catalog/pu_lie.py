"""PU-Lie: how much each line reads like a lie, learned from players of Diplomacy."""

from pathlib import Path

from ..evidence.lies.detector import LieDetector
from ..evidence.lies.reader import NAME, LieReader
from ..interface import Detector


def load(weights: Path) -> Detector:
    return LieDetector(NAME, weights, LieReader)
