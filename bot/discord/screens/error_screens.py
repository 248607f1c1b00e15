"""What a player is told when something that they asked for did not happen."""

import logging

from games.engine.commands import Refused

from ...failures import log_failure
from ...presentation.words import Words
from ...store.database import StoreError
from .screen import Screen

log = logging.getLogger(__name__)


def explain(error: Exception, words: Words) -> Screen:
    if isinstance(error, Refused):
        return Screen(words.refusal(error))
    log_failure(log, "A player's action failed", error)
    return Screen(words("reply.not_saved" if isinstance(error, StoreError) else "reply.failed"))
