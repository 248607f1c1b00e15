"""The Context Selection Network: how much each answer to a question reads like a lie."""

from pathlib import Path

from ..evidence.answers.reader import NAME, AnswerReader
from ..evidence.lies.source import Lies
from ..evidence.usual import with_rules_claims_and_votes
from ..interface import Detector


def load(weights: Path) -> Detector:
    return with_rules_claims_and_votes(weights, Lies(NAME, weights, AnswerReader))
