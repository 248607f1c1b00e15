"""Utterance classification: an encoder reads each line in its context, and a player gets the mean."""

from pathlib import Path

from ..evidence.role_classifiers.detector import RoleDetector
from ..interface import Detector


def load(weights: Path) -> Detector:
    return RoleDetector("utterance", weights)
