"""Utterance generation: Bayes' rule on how likely each role is to say a player's lines."""

from pathlib import Path

from ..interface import Detector
from ..roles.detector import RoleDetector


def load(weights: Path) -> Detector:
    return RoleDetector("generative", weights)
