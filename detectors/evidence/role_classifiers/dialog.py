"""A game's chat as the role models read it: no names, no seats and no votes."""

import re
from collections import Counter
from dataclasses import dataclass

from games.engine.events import Phase, Say
from games.engine.text import clean_line
from games.engine.transcript import Transcript

from ...speech.names import Mention, masked

LINES_A_PHASE = 30  # of one player: a flood costs no time, and cannot drown the others out
MAX_CHARACTERS = 1000
SOMEONE = "someone"  # for a name that several players share
ALIAS = re.compile(r"\bP\d+\b")


@dataclass(frozen=True)
class DialogLine:
    number: int  # among the view's lines
    player: str
    speaker: str  # "P1" is the first to speak or be named, so neither names nor seats reach a model
    text: str


def dialog(view: Transcript) -> list[DialogLine]:
    """The lines that the models read. Later events never change an earlier line."""
    aliases: dict[str, str] = {}

    def alias(player: str) -> str:
        return aliases.setdefault(player, f"P{len(aliases) + 1}")

    def alias_of(found: Mention) -> str:
        return alias(found.players[0]) if len(found.players) == 1 else SOMEONE

    lines: list[DialogLine] = []
    said: Counter[str] = Counter()
    number = -1
    for event in view.events:
        if isinstance(event, Phase):
            said.clear()
        elif isinstance(event, Say):
            number += 1
            if said[event.player] >= LINES_A_PHASE or not (text := clean_line(event.text[:MAX_CHARACTERS])):
                continue
            said[event.player] += 1
            speaker = alias(event.player)
            lines.append(DialogLine(number, event.player, speaker, masked(text, view.players, alias_of)))
    return lines
