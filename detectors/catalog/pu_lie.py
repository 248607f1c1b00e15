"""PU-Lie: how much each line reads like a lie, learned from the mafia's false claims."""

from pathlib import Path

from ..evidence.lies.reader import NAME, LieReader
from ..evidence.lies.source import Lies
from ..evidence.usual import with_rules_claims_and_votes
from ..interface import Detector


def load(weights: Path) -> Detector:
    return with_rules_claims_and_votes(weights, Lies(NAME, weights, LieReader))
