"""What a line wants from its hearers, beyond its speech act: whom it is put to, and what it is about."""

import re
import tomllib
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from ...history import TaggedLine
from ...speech import acts, wording
from ...speech.names import mentions, resolve
from ...speech.tagger import CONTEXT_SECONDS

# After these words a name is talked about, not talked to.
_ABOUT = re.compile(
    r"\b(of|about|is|isn'?t|why|trust|suspect|vote|voting|voted|for|on|out"
    r"|it'?s|think|accuse|pick|not|with) @?$",
    re.IGNORECASE,
)
_TOPIC = re.compile(r"\b(of|about|on) @?$", re.IGNORECASE)
_QUESTIONS = frozenset({"why", "who", "quiet", "role", "trust", "news", "puzzled", "question"})


class Prompt(NamedTuple):
    tagged: TaggedLine
    cue: str | None
    addressee: str | None  # None is the table
    subject: str | None  # the player whom a question is about
    asks: bool


@lru_cache(maxsize=2**13)
def cue_of(text: str) -> str | None:
    plain = " ".join(word for word in wording.tokens(text) if word != ",")
    return next((name for name, pattern in _patterns().items() if pattern.search(plain)), None)


def about_self(text: str) -> bool:
    return "me" in wording.tokens(text)


def read(tagged: TaggedLine, before: Sequence[TaggedLine], players: tuple[str, ...]) -> Prompt:
    line, tag = tagged
    cue = cue_of(line.text)
    why_me = cue == "why" and tag.act == acts.DEFEND_SELF and not line.act
    if tag.act not in (acts.ASK, acts.OTHER) and not why_me:
        return Prompt(tagged, cue, tag.target, None, asks=False)
    asks = tag.act == acts.ASK or (not line.act and cue in _QUESTIONS)
    called: list[str] = []
    discussed: list[str] = []
    for found in mentions(line.text, players):
        if (player := resolve(found, tag.named)) and player != line.player:
            # In "who do you trust Bo", unlike "do you trust Bo", the question is put to Bo.
            before_a_subject = _TOPIC if cue in ("who", "trust") else _ABOUT
            about = before_a_subject.search(line.text, max(0, found.start - 12), found.start)
            (discussed if about else called).append(player)
    if line.act:
        return Prompt(tagged, cue, tag.target, next((p for p in tag.named if p != tag.target), None), asks)
    if (
        cue == "who"
        and len(called) == 1
        and re.search(rf"(?i)thinks? @?{re.escape(called[0])} is", line.text)
    ):
        called, discussed = [], called
    subject = next(iter([*discussed, *called[1:]]), None)
    return Prompt(tagged, cue, called[0] if called else _unnamed(tagged, cue, subject, before), subject, asks)


def _unnamed(
    tagged: TaggedLine, cue: str | None, subject: str | None, before: Sequence[TaggedLine]
) -> str | None:
    """Whom a line that calls nobody by name is put to."""
    line, tag = tagged
    others = [one for one in reversed(before) if one.line.player != line.player]
    if line.reply_to is not None:
        return next((one.line.player for one in others if one.line.id == line.reply_to), None)
    recent = [one for one in others if line.t - one.line.t <= CONTEXT_SECONDS]
    if cue == "why":
        concerned = (one for one in others if (subject or line.player) in one.tag.against)
        pushing = (one for one in recent if one.tag.against)
        own = {one.line.id for one in before if one.line.player == line.player} - {None}
        answering = (one for one in recent if one.line.reply_to in own and one.tag.against)
        order = [*concerned] if subject or about_self(line.text) else []
        return next((one.line.player for one in (*order, *answering, *pushing, *recent)), None)
    if cue == "puzzled":
        return next((one.line.player for one in recent), None)
    return tag.target if tag.target != subject else None


@cache
def _patterns() -> dict[str, re.Pattern[str]]:
    data = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    return {name: re.compile(rf"\b(?:{'|'.join(patterns)})(?!\w)") for name, patterns in data.items()}
