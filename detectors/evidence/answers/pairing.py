"""Finds the questions and answers in a game's open talk."""

from pathlib import Path

from games.engine.events import LineId, Phase, Say
from games.engine.transcript import Transcript

from ...catalog import WEIGHTS
from ...speech.acts import ASK
from ...speech.tagger import ConversationTagger, Tag

_QUESTION_MARKS = frozenset("?\uff1f\u061f")


def answers(view: Transcript, weights: Path = WEIGHTS) -> dict[int, int]:
    """For each answer, its question, as positions in `view.lines`. Later lines change no earlier pair.

    A reply answers the line that it replies to. Any other line answers the latest question put to its
    speaker in this phase, if that is still open.
    """
    conversation, lines = ConversationTagger(view.players, weights), list[Say]()
    by_id: dict[LineId | None, int] = {}
    waiting: dict[str, int] = {}
    found: dict[int, int] = {}
    for event in view.events:
        tag = conversation.add(event)
        if isinstance(event, Phase):
            waiting.clear()
        if not (isinstance(event, Say) and tag):
            continue
        question = by_id.get(event.reply_to, waiting.get(event.player))
        if question is not None and lines[question].player != event.player:
            found[len(lines)] = question
            if waiting.get(event.player) == question:
                del waiting[event.player]
        if asked := _addressee(event, tag):
            waiting[asked] = len(lines)
        if event.id is not None:
            by_id[event.id] = len(lines)
        lines.append(event)
    return found


def _addressee(line: Say, tag: Tag) -> str | None:
    if tag.act == ASK and tag.target:
        return tag.target
    # "Cy, are you mafia?" may be tagged as an accusation, and is a question all the same.
    return tag.named[0] if len(tag.named) == 1 and _QUESTION_MARKS & set(line.text) else None
