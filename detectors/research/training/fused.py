"""The default detector's votes and talk (some minutes; reads Mafiascum)."""

from ...evidence.learned.talk import Talk
from ...evidence.learned.votes import Votes
from ..hints.training import train
from ..jobs import Job, Report

AFTER = ("tagger", "claim-rates")


def run(job: Job) -> Report:
    return train(job, "fused", (*Votes.signals, *Talk.signals))
