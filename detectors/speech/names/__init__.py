"""The one name matcher: whom a line of chat names, and whom the option of a command means."""

from .chat import Mention, Roster, addressed, masked, mentions, named, resolve, roster, short_name
from .context import Certainty, is_distinctive
from .typed import find, suggest
from .vocabulary import EVERYDAY_FILE

__all__ = [
    "EVERYDAY_FILE",
    "Certainty",
    "Mention",
    "Roster",
    "addressed",
    "find",
    "is_distinctive",
    "masked",
    "mentions",
    "named",
    "resolve",
    "roster",
    "short_name",
    "suggest",
]
