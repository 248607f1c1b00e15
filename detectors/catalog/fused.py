"""The default: the likelihood of every vote under each team, fused with how people vote and talk."""

from pathlib import Path

from ..evidence import team_model
from ..interface import Detector


def load(weights: Path) -> Detector:
    return team_model.load(weights, "fused")
