"""Utterance classification: an encoder reads each line in its context, and a player gets the mean."""

from pathlib import Path

from ..evidence.role_classifiers.source import RoleClassifier
from ..evidence.usual import with_rules_claims_and_votes
from ..interface import Detector


def load(weights: Path) -> Detector:
    return with_rules_claims_and_votes(weights, RoleClassifier("utterance", weights))
