"""Utterance generation: Bayes' rule on how likely each role is to say a player's lines."""

from pathlib import Path

from ..evidence.role_classifiers.source import RoleClassifier
from ..evidence.usual import with_rules_claims_and_votes
from ..interface import Detector


def load(weights: Path) -> Detector:
    return with_rules_claims_and_votes(weights, RoleClassifier("generative", weights))
