"""The default: the rules and the claims, with the votes and the talk weighed together."""

from pathlib import Path

from ..evidence.learned.talk import Talk
from ..evidence.learned.votes import Votes
from ..evidence.learned.weights import read_weights
from ..evidence.usual import with_rules_and_claims
from ..interface import Detector


def load(weights: Path) -> Detector:
    learnt = read_weights(weights, "fused", words=True)
    return with_rules_and_claims(weights, Votes(learnt), Talk(learnt))
