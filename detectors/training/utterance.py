"""The role classifier that reads each line in its context."""

from functools import partial

from . import role_models

arguments = role_models.arguments
run = partial(role_models.train, "utterance")
