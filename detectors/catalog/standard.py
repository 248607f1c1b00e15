"""Standard classification: an encoder reads all that one player has said."""

from pathlib import Path

from ..evidence.role_classifiers.detector import RoleDetector
from ..interface import Detector


def load(weights: Path) -> Detector:
    return RoleDetector("standard", weights)
