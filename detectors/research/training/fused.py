"""The default detector (a few seconds)."""

from ..hints.fitting import Recipe, train
from ..jobs import Job, Report

AFTER = ("tagger",)
RECIPE = Recipe(("follows", "leads", "words", "role_talk", "game_talk"), likelihood=True)


def run(job: Job) -> Report:
    return train(job, "fused", RECIPE)
