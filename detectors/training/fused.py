"""The default detector (a few seconds)."""

from ..jobs import Job, Report
from ..team.fitting import Recipe, train

AFTER = ("tagger",)
RECIPE = Recipe(("follows", "leads", "words", "role_talk", "game_talk"), likelihood=True)


def run(job: Job) -> Report:
    return train(job, "fused", RECIPE)
