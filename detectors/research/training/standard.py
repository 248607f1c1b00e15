"""The role classifier that reads all of one player's lines."""

from functools import partial

from ..role_classifiers import training_job

arguments = training_job.arguments
run = partial(training_job.train, "standard")
