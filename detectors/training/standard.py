"""The role classifier that reads all of one player's lines."""

from functools import partial

from . import role_models

arguments = role_models.arguments
run = partial(role_models.train, "standard")
