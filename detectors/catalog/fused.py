"""The default: the likelihood of every vote under each team, fused with how people vote and talk."""

from pathlib import Path

from ..evidence import team_model
from ..evidence.usual import with_rules_and_claims
from ..interface import Detector


def load(weights: Path) -> Detector:
    return with_rules_and_claims(weights, team_model.load(weights, "fused"))
