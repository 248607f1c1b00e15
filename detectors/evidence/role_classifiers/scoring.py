"""From the scores of lines to evidence about players. No torch here: the bot's process runs this."""

import math
from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean, pstdev

from msgspec import Struct

from .spec import ClassifierSpec

# The spread of true log likelihood ratios when the AUC is 0.6, which is about what these models reach.
# Their raw scores are far surer than that.
SPREAD = 0.36
UNSEEN_LINES = 8  # a player starts with this many neutral lines, so that a few odd ones count for less


def shares(model: str, spec: ClassifierSpec, scores: Sequence[float]) -> list[float]:
    """What each of a player's lines adds to the player's score. Unless pooled, the rules are the paper's."""
    if spec.pooled:
        return [score / (len(scores) + UNSEEN_LINES) for score in scores]
    match model:
        case "standard":  # the score of all the lines together is the last one
            return [after - before for before, after in pairwise([0.0, *scores])]
        case "utterance":  # the mean probability, counted from a half
            return [math.tanh(score / 2) / 2 / len(scores) for score in scores]
        case _:  # the log of the product of likelihood ratios
            return list(scores)


class Scale(Struct, frozen=True):
    """Turns players' scores into log likelihood ratios."""

    centre: float
    factor: float

    @classmethod
    def of(cls, training_scores: Sequence[float]) -> "Scale":
        spread = pstdev(training_scores)
        return cls(fmean(training_scores), SPREAD / spread if spread else 0.0)

    def __call__(self, score: float) -> float:
        return (score - self.centre) * self.factor
