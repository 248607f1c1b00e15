"""The rules, the claims and the votes. It does not weigh the talk."""

from pathlib import Path

from ..evidence.usual import votes_alone, with_rules_and_claims
from ..interface import Detector


def load(weights: Path) -> Detector:
    return with_rules_and_claims(weights, votes_alone(weights))
