"""The votes alone, which the detectors chosen by name add to (some minutes; reads Mafiascum)."""

from ...evidence.learned.votes import Votes
from ..hints.training import train
from ..jobs import Job, Report

AFTER = ("tagger", "claim-rates")


def run(job: Job) -> Report:
    return train(job, "team", Votes.signals)
