"""Failures that are the user's to fix."""


class UserError(Exception):
    """Shown as one line, without a traceback. The message names the cause and the remedy."""
