"""The sources that a detector's own evidence is added to."""

from pathlib import Path

from ..inference.detector import Combined
from ..inference.source import Source
from .claims import Claims
from .learned.votes import Votes
from .learned.weights import read_weights
from .rules import Rules


def with_rules_and_claims(weights: Path, *own: Source) -> Combined:
    """A detector whose own sources weigh the votes."""
    return Combined(weights, Rules(), [Claims.load(weights)], own)


def with_rules_claims_and_votes(weights: Path, *own: Source) -> Combined:
    return Combined(weights, Rules(), [Claims.load(weights), votes_alone(weights)], own)


def votes_alone(weights: Path) -> Votes:
    """The votes, as they weigh where the talk is not weighed beside them."""
    return Votes(read_weights(weights, "team", words=False))
