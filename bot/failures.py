"""Logs a failure without a game's secrets."""

import logging
import traceback

from .errors import UserError
from .refusals import Cause, cause_of, for_operator


def is_passing(error: BaseException) -> bool:
    """Whether the trouble is the network's, the disk's or Discord's, so that a later try may work."""
    cut_off = isinstance(error, OSError) or type(error).__module__ == "aiohttp.client_exceptions"
    return cut_off or cause_of(error) is Cause.PASSING or isinstance(error, UserError)


def log_failure(log: logging.Logger, what: str, error: BaseException) -> None:
    """An unexpected error's message can quote a line or a role, so only its type and place are logged."""
    kind = type(error).__name__
    if cause_of(error):
        log.warning("%s: Discord answered %s", what, for_operator(error))
    elif is_passing(error):
        log.warning("%s: %s: %s", what, kind, error)
    else:
        frames = "".join(traceback.format_tb(error.__traceback__))
        log.error("%s\nTraceback (most recent call last):\n%s%s", what, frames, kind)
