"""The simple team model (a few seconds)."""

from ..hints.fitting import TeamModelSpec, train
from ..jobs import Job, Report

AFTER = ("tagger",)
SPEC = TeamModelSpec(
    (
        *("lines", "words", "questions", "exclamations", "greetings", "i", "we"),
        *("deceiver_talk", "honest_talk", "vote_talk", "votes", "voted_for", "mentions", "mentioned"),
        *("pair_votes", "pair_mentions", "pair_same_vote"),
    )
)


def run(job: Job) -> Report:
    return train(job, "team", SPEC)
