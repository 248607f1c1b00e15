"""The simple team model: counts of lines, words and votes, and three terms for pairs of teammates."""

from pathlib import Path

from ..evidence import team_model
from ..evidence.usual import with_rules_and_claims
from ..interface import Detector


def load(weights: Path) -> Detector:
    return with_rules_and_claims(weights, team_model.load(weights, "team"))
