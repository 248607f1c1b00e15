"""The default: the likelihood of every vote under each team, fused with how people vote and talk."""

from pathlib import Path

from ..interface import Detector
from ..team import model


def load(weights: Path) -> Detector:
    return model.load(weights, "fused")
