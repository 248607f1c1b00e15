"""The words of a table whose Mafia game is played as Werewolf."""

import re

from games.engine.transcript import Transcript
from games.mafia.roles.names import THEMED_NAMES

_WORDS = {role: name for name, role in THEMED_NAMES.items()} | {
    "the mafia": "the wolves",
    "a mafia": "a wolf",
    "mafiosos": "werewolves",
    "mafioso": "werewolf",
    "mafia": "wolf",
    "bystander": "villager",
    "detective": "seer",
    "miller": "lycan",
    "traitor": "minion",
    "jester": "tanner",
    "town": "village",
    "gun": "weapon",
}
_WORD = re.compile(rf"\b({'|'.join(sorted(_WORDS, key=len, reverse=True))})(?=s?\b)")
_NEEDS_ARTICLE = re.compile(
    r"(\b(?:is|was|am|are|were|be|not|me|you|how|what|like|for)|'m|'re|'s) mafia\b(?! (?:role|neighbour))"
)


def reworded(frame: str, table: Transcript) -> str:
    if not (table.settings and table.settings.theme == "werewolf"):
        return frame
    frame = _WORD.sub(lambda found: _WORDS[found[1]], _NEEDS_ARTICLE.sub(r"\1 a mafia", frame))
    return re.sub(r"\ba (?=alpha|oracle)", "an ", frame)
