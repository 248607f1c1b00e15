"""Standard classification: an encoder reads all that one player has said."""

from pathlib import Path

from ..interface import Detector
from ..roles.detector import RoleDetector


def load(weights: Path) -> Detector:
    return RoleDetector("standard", weights)
