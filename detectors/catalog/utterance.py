"""Utterance classification: an encoder reads each line in its context, and a player gets the mean."""

from pathlib import Path

from ..interface import Detector
from ..roles.detector import RoleDetector


def load(weights: Path) -> Detector:
    return RoleDetector("utterance", weights)
