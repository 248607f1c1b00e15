"""Who did what to whom, and when, as anyone at the table could look it up."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from games.engine.events import Out, Say, Vote

from ....history import History
from ....speech import acts
from .. import cues
from ..understanding.question import When


class Deed(NamedTuple):
    actor: str
    object: str
    day: int


def standing_votes(history: History) -> list[Deed]:
    """As each day ended, and as they stand today."""
    today = len(history.days)
    return [
        Deed(voter, target, number)
        for number, day in enumerate(history.days, 1)
        for voter, target in day.votes.items()
        if number < today or (voter in history.alive and target in history.alive)
    ]


def cast_votes(history: History) -> list[Deed]:
    """Those that were taken back too."""
    began = [day.began for day in history.days]
    votes = (event for event in history.events if isinstance(event, Vote))
    return [Deed(it.player, it.target, bisect_right(began, it.t)) for it in votes if it.target]


def votes_are_open(history: History) -> bool:
    return any(phase.public_votes for phase in history.rules.phases.values())


def accusations(history: History) -> Iterator[Deed]:
    for day, tagged in history.lines:
        line, tag = tagged
        remarked = tag.target if tag.act == acts.REMARK and not _is_inquiry(line, history) else None
        targets = (remarked,) if remarked else cues.accused_in(tagged, history)
        yield from (Deed(line.player, target, day) for target in targets)


def defences(history: History) -> Iterator[Deed]:
    for day, (line, tag) in history.lines:
        if tag.act == acts.DEFEND and tag.target and not _is_inquiry(line, history):
            yield Deed(line.player, tag.target, day)


def _is_inquiry(line: Say, history: History) -> bool:
    return not line.act and cues.is_inquiry(cues.question_in(line.text, history))


def day_meant(history: History, when: When) -> int:
    """A night stands for the day before it."""
    if when.night:
        night = night_meant(history, when)
        dusk = history.dusks[night - 1] if 0 < night <= len(history.dusks) else 0
        return bisect_left([day.began for day in history.days], dusk)
    return len(history.days) - when.ago if when.number is None else when.number


def night_meant(history: History, when: When) -> int:
    return len(history.dusks) - when.ago if when.number is None else when.number


def has_been(history: History, when: When) -> bool:
    """Whether that day or night has begun."""
    if when.night:
        return 0 < night_meant(history, when) <= len(history.dusks)
    return 0 < day_meant(history, when) <= len(history.days)


def day_of(history: History, out: Out) -> int:
    return bisect_left([day.began for day in history.days], out.t)


def night_of(history: History, out: Out) -> int:
    return bisect_right(history.dusks, out.t)


def on_day(history: History, day: int) -> str:
    return {0: "today", 1: "yesterday"}.get(len(history.days) - day, f"on day {day}")


def on_night(history: History, night: int) -> str:
    return "last night" if night == len(history.dusks) else f"on night {night}"


def with_article(role: str) -> str:
    return f"{'an' if role[0] in 'aeiou' else 'a'} {role}"
