"""The role classifier that reads each line in its context."""

from functools import partial

from ..role_classifiers import training_job

arguments = training_job.arguments
run = partial(training_job.train, "utterance")
