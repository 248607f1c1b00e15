"""Standard classification: an encoder reads a player's own lines, and nothing of the others'."""

from pathlib import Path

from ..evidence.role_classifiers.source import RoleClassifier
from ..evidence.usual import with_rules_claims_and_votes
from ..interface import Detector


def load(weights: Path) -> Detector:
    return with_rules_claims_and_votes(weights, RoleClassifier("standard", weights))
