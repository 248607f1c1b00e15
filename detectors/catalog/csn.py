"""The Context Selection Network: how much each answer to a question reads like a lie."""

from pathlib import Path

from ..evidence.answers.reader import NAME, AnswerReader
from ..evidence.lies.detector import LieDetector
from ..interface import Detector


def load(weights: Path) -> Detector:
    return LieDetector(NAME, weights, AnswerReader)
