"""The language model that writes lines as either role."""

from functools import partial

from . import role_models

arguments = role_models.arguments
run = partial(role_models.train, "generative")
