"""The simple team model (a few seconds)."""

from ..hints.fitting import Recipe, train
from ..jobs import Job, Report

AFTER = ("tagger",)
RECIPE = Recipe(
    (
        *("lines", "words", "questions", "exclamations", "greetings", "i", "we"),
        *("deceiver_talk", "honest_talk", "vote_talk", "votes", "voted_for", "mentions", "mentioned"),
        *("pair_votes", "pair_mentions", "pair_same_vote"),
    )
)


def run(job: Job) -> Report:
    return train(job, "team", RECIPE)
