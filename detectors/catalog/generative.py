"""Utterance generation: Bayes' rule on how likely each role is to say a player's lines."""

from pathlib import Path

from ..evidence.role_classifiers.detector import RoleDetector
from ..interface import Detector


def load(weights: Path) -> Detector:
    return RoleDetector("generative", weights)
