"""Logs a failure without a game's secrets."""

import logging
import traceback
from http import HTTPStatus

from .errors import UserError

OPENED_TOO_FAST = 40003  # Discord's code for DM channels
ANSWERED_TOO_LATE = 10062


def is_passing(error: BaseException) -> bool:
    """Whether the trouble is the network's, the disk's or Discord's, so that a later try may work."""
    status = getattr(error, "status", 0)
    busy = status == HTTPStatus.TOO_MANY_REQUESTS or getattr(error, "code", 0) == OPENED_TOO_FAST
    cut_off = isinstance(error, OSError) or type(error).__module__ == "aiohttp.client_exceptions"
    return busy or cut_off or status >= HTTPStatus.INTERNAL_SERVER_ERROR or isinstance(error, UserError)


def log_failure(log: logging.Logger, what: str, error: BaseException) -> None:
    """An unexpected error's message can quote a line or a role, so only its type and place are logged."""
    kind = type(error).__name__
    status = f" {error.status}, code {getattr(error, 'code', 0)}" if hasattr(error, "status") else ""
    if is_passing(error) or getattr(error, "code", 0) == ANSWERED_TOO_LATE:
        log.warning("%s: %s%s", what, kind, status or f": {error}")
    else:
        frames = "".join(traceback.format_tb(error.__traceback__))
        log.error("%s\nTraceback (most recent call last):\n%s%s%s", what, frames, kind, status)
