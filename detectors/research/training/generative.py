"""The language model that writes lines as either role."""

from functools import partial

from ..role_classifiers import training_job

arguments = training_job.arguments
run = partial(training_job.train, "generative")
