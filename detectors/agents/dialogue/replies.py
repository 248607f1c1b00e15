"""Which lines an agent answers."""

import zlib
from collections.abc import Iterator

from ...history import TaggedLine
from ...speech import acts
from ..memory import PublicMemory
from . import cues
from .answers import reactions
from .cues import Prompt
from .phrasing import is_disguised

OPEN_LINES = 8  # older ones have scrolled away
CALL_LINES = 48  # but a call to everyone outlasts the answers to it
OVERLAP_SECONDS = 6  # a line that came in while the agent was typing another still gets its answer
# Whoever says these to the table expects a word from someone.
_EXPECTING = frozenset({"confession", "loss", "trouble", "good_news", "birthday", "rules"})


def waiting(memory: PublicMemory) -> Iterator[Prompt]:
    """The recent lines that this seat means to answer and has not."""
    lines = memory.history.today.lines[-CALL_LINES:]
    said = memory.said
    spoke = said[-1].line.t if said else -1
    answered = {line.reply_to for line, _ in said}
    for place, tagged in enumerate(lines):
        line = tagged.line
        is_recent = place >= len(lines) - OPEN_LINES
        if line.t <= spoke - OVERLAP_SECONDS or (line.act and not is_recent):
            continue
        is_answered = line.t < spoke if line.id is None else line.id in answered
        if is_answered or line.player == memory.me or line.player not in memory.history.alive:
            continue
        if line.act and not _may_concern(memory, tagged):
            continue
        if not (is_recent or cues.may_be_a_call(line.text, memory.history)):
            continue
        prompt = cues.read(memory.history, tagged, lines[max(0, place - 2 * OPEN_LINES) : place], memory.me)
        chance = _chance_of_answering(memory, prompt) if is_recent or prompt.is_call else 0
        if chance and memory.rng("answer", line.t, line.player).random() < chance:
            yield prompt


def _may_concern(memory: PublicMemory, tagged: TaggedLine) -> bool:
    """Spares the reading of most of what other agents say."""
    line, tag = tagged
    is_open = tag.act == acts.ASK or line.player in memory.people or reactions.claims_something(memory, line)
    return is_open or memory.me in (tag.target, *tag.against)


def _chance_of_answering(memory: PublicMemory, prompt: Prompt) -> float:
    line, tag = prompt.tagged
    # Where it is known for an agent, a person who speaks to it expects an answer.
    is_attended = memory.is_lone_person(line.player) or not (line.act or memory.masked)
    if prompt.addressee == memory.me or memory.me in prompt.against:
        if is_attended or prompt.asks:
            return 1
        if memory.said and memory.said[-1].line.t > line.t:
            return 0
        # Without a limit, two agents would argue with each other all day.
        denials = sum(its.act == acts.DEFEND_SELF for _, its in memory.said)
        if memory.me in tag.against or tag.act == acts.REMARK:
            return (0.4 if line.reply_to else 0.85 if memory.solo else 0.65) / (1 + denials)
        return 0.6 if tag.act == acts.OTHER and not line.act else 0.1
    if prompt.is_call:
        return 0.8 if is_disguised(memory) else 1
    is_private = prompt.asks or tag.act in (acts.AGREE, acts.OTHER) or prompt.topic == "doubt"
    if prompt.addressee in memory.history.alive and is_private:
        return 0
    place = _place_in_queue(memory, prompt)
    if memory.is_lone_person(line.player):
        return {0: 1, 1: 0.7 if prompt.topic in ("hello", "confession", "who") else 0}.get(place, 0)
    if not line.act and (prompt.topic in _EXPECTING or (prompt.asks and prompt.topic in cues.FACTS)):
        return 0 if place else 1 if is_attended else 0.6
    if (prompt.asks and prompt.topic != "hello") or reactions.claims_something(memory, line):
        return {0: 0.9 if memory.solo or is_attended else 0.6, 1: 0.3 if memory.solo else 0.1}.get(place, 0)
    return 0


def _place_in_queue(memory: PublicMemory, prompt: Prompt) -> int:
    """This seat's turn to answer an open line. All agents find the same order, so only one or two do."""
    line = prompt.tagged.line
    passed_over = {line.player, *prompt.against, *(() if is_disguised(memory) else memory.people)}
    hearers = [player for player in memory.history.alive if player not in passed_over]
    hearers.sort(key=lambda it: (it != prompt.partner, zlib.crc32(f"{it}{line.t}{it}".encode())))
    return hearers.index(memory.me) if memory.me in hearers else len(hearers)
