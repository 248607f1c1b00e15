"""The default detector (a few seconds)."""

from ..hints.fitting import TeamModelSpec, train
from ..jobs import Job, Report

AFTER = ("tagger",)
SPEC = TeamModelSpec(("follows", "leads", "words", "role_talk", "game_talk"), likelihood=True)


def run(job: Job) -> Report:
    return train(job, "fused", SPEC)
