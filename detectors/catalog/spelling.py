"""How a player types, from runs of characters. It needs no language model."""

from pathlib import Path

from ..evidence.role_classifiers.source import SpellingClassifier
from ..evidence.usual import with_rules_claims_and_votes
from ..interface import Detector


def load(weights: Path) -> Detector:
    return with_rules_claims_and_votes(weights, SpellingClassifier(weights))
