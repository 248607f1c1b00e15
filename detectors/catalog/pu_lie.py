"""PU-Lie: how much each line reads like a lie, learned from players of Diplomacy."""

from pathlib import Path

from ..interface import Detector
from ..lies.evidence import LieDetector
from ..lies.reader import NAME, LieReader


def load(weights: Path) -> Detector:
    return LieDetector(NAME, weights, LieReader)
