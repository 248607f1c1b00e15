"""The sources that a detector's own evidence is added to."""

from pathlib import Path

from ..catalog import WEIGHTS
from ..inference.detector import Combined
from ..inference.source import Source
from . import team_model
from .rules import Rules


def with_rules_and_claims(weights: Path, *own: Source) -> Combined:
    """A detector whose own sources weigh the votes."""
    return Combined(weights, Rules(), own=own)


def with_rules_claims_and_votes(weights: Path, *own: Source) -> Combined:
    """A folder that holds only the detector's own weights takes the rest from the shipped ones."""
    folder = weights if (weights / "fused.json").is_file() else WEIGHTS
    return Combined(weights, Rules(), [team_model.load(folder, "fused").votes_only()], own)
