"""The Context Selection Network: how much each answer to a question reads like a lie."""

from pathlib import Path

from ..answers.reader import NAME, AnswerReader
from ..interface import Detector
from ..lies.evidence import LieDetector


def load(weights: Path) -> Detector:
    return LieDetector(NAME, weights, AnswerReader)
