"""Answers on who voted for, accused or defended whom. A question that rests on a mistake is put right."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from ....history import History
from ...opinions import Opinions
from ..cues import Prompt
from ..intent import Intent, fact
from . import record, views
from .record import Deed

MOST_LISTED = 4
# Only a statement as plain as this is sure enough to be contradicted.
_STATED_VOTE = re.compile(r"(@\d+|\bi|\byou) voted (for |against )?(@\d+|me|you)\b")
# The verb of each topic: as in "Bo did not ... Al", and as in "Bo ... Al".
_VERBS = {
    "votes": {"do": "vote for ", "did": "voted [for |]"},
    "accusations": {"do": "[accuse|go after] ", "did": "[accused|went after] "},
    "defences": {"do": "[defend|stand up for] ", "did": "[defended|stood up for|spoke up for] "},
}


def votes(opinions: Opinions, prompt: Prompt) -> list[Intent]:
    memory, history = opinions.memory, opinions.memory.history
    day, today = _day_of_votes(history, prompt), len(history.days)
    if not (prompt.asks or prompt.has("history") or _STATED_VOTE.search(" ".join(prompt.question.words))):
        return []
    if (prompt.actor, day) == (memory.me, today) and prompt.asks:
        if prompt.object is None:
            return views.suspect(opinions, prompt)
        if prompt.object == opinions.top and memory.me not in history.today.votes:
            return [opinions.against_top("declare")]
    if not record.votes_are_open(history):
        return [fact("votes_secret")] if prompt.asks else []
    if prompt.has("switch") and prompt.asks:
        return _switches(history, prompt.actor, day)
    deeds = [it for it in record.standing_votes(history) if day in (None, it.day)]
    if prompt.has("same") and prompt.object is None and prompt.about[1:]:  # "did Al and Bo vote together"
        prompt = prompt._replace(actor=prompt.about[0], object=prompt.about[1])
    if prompt.has("same") and (theirs := [it for it in deeds if it.actor == prompt.object]):
        prompt, day = prompt._replace(object=theirs[-1].object), theirs[-1].day
    if prompt.has("history") and (own := [it for it in deeds if it.actor == prompt.actor]):
        parts = (fact("on_whom", whom=(it.object,), when=record.on_day(history, it.day)) for it in own)
        return [fact("vote_history", _one(prompt.actor), (), *parts)]
    return _looked_up(opinions, prompt, deeds, day)


def words_on(opinions: Opinions, prompt: Prompt) -> list[Intent]:
    """Who accused or defended whom."""
    history, when = opinions.memory.history, prompt.question.when
    deeds = record.accusations(history) if prompt.topic == "accusations" else record.defences(history)
    return _looked_up(opinions, prompt, deeds, record.day_meant(history, when) if when else None)


def _day_of_votes(history: History, prompt: Prompt) -> int | None:
    """`None` is any day. "Is Bo voting" and "has Bo voted" are both about today."""
    asked = prompt.question
    if asked.when:
        return record.day_meant(history, asked.when)
    is_perfect = {"has", "have"} & set(asked.words) and "ever" not in asked.words
    is_current = not prompt.has("past", "first") or (is_perfect and prompt.object in (None, *history.alive))
    return len(history.days) if is_current and not prompt.has("history") else None


def _looked_up(
    opinions: Opinions, prompt: Prompt, all_deeds: Iterable[Deed], day: int | None
) -> list[Intent]:
    history, actor, target = opinions.memory.history, prompt.actor, prompt.object
    if day is not None and not 0 < day <= len(history.days):
        return [fact("no_such_day", n=len(history.days))]
    deeds = [it for it in all_deeds if day in (None, it.day)]
    words = {**_VERBS[prompt.topic or ""], "when": record.on_day(history, day) if day else ""}
    if actor and target:
        return _whether(opinions, prompt, Deed(actor, target, day or 0), deeds, words)
    if not prompt.asks:
        return []
    if prompt.has("not") and not actor:
        return _who_did_not(history, target, deeds, words, day)
    fitting = [it for it in deeds if actor in (None, it.actor) and target in (None, it.object)]
    if not (found := _of_one_day(fitting, prompt)):
        name = "did_to_nobody" if actor else "nobody_did" if target else "nobody_did_any"
        return [fact(name, _one(actor), _one(target), **words)]
    words["when"] = record.on_day(history, found[0].day)
    if actor or target:
        return [fact("did", _each(it.actor for it in found), _each(it.object for it in found), **words)]
    return [_overview(found, words)]


def tally(opinions: Opinions, prompt: Prompt) -> list[Intent]:
    history, when = opinions.memory.history, prompt.question.when
    if not record.votes_are_open(history):
        return [fact("votes_secret")]
    if when and not record.has_been(history, when):
        return [fact("no_such_day", n=len(history.days))]
    day = record.day_meant(history, when) if when else len(history.days)
    cast = [it for it in record.standing_votes(history) if it.day == day]
    words = {**_VERBS["votes"], "when": record.on_day(history, day)}
    if not cast:
        return [fact("nobody_did_any", (), (), **words)]
    if day < len(history.days) or prompt.question.words.count("who") > 1:
        return [_overview(cast, words)]
    counts = Counter(it.object for it in cast).most_common(2 * MOST_LISTED)
    return [fact("tally", (), (), *(fact("has_votes", (player,), n=count) for player, count in counts))]


def _whether(
    opinions: Opinions, prompt: Prompt, meant: Deed, deeds: Sequence[Deed], words: dict[str, str]
) -> list[Intent]:
    """Whether one player did it to another, and why."""
    memory, history, form = opinions.memory, opinions.memory.history, prompt.question.form
    who, whom = (meant.actor,), (meant.object,)
    done = [it for it in deeds if it[:2] == meant[:2]]
    if form == "why" and bool(done) != prompt.has("not"):
        if meant.actor != memory.me:
            return [fact("ask_them", whom=who)]
        if (
            done
            and meant.object in opinions.suspects
            and (done[-1].day == len(history.days) or meant.object == opinions.top)
        ):
            return views.view_of(opinions, prompt, meant.object)
        return [Intent("seemed_right" if done else "had_others")]
    if done:
        words["when"] = record.on_day(history, done[-1].day)
        name = "did" if form or prompt.has("not") else "yes_did"
        return [fact(name, who, whom, **words)] if prompt.asks else []
    if prompt.topic == "votes":
        cast = [it for it in record.cast_votes(history) if it[:2] == meant[:2]]
        if same_day := [it for it in cast if meant.day in (0, it.day)]:
            when = record.on_day(history, same_day[-1].day)
            return [fact("took_back", who, whom, when=when)] if prompt.asks else []
        if cast and not prompt.question.when:
            return [fact("did", who, whom, **words | {"when": record.on_day(history, cast[-1].day)})]
        if meant.day and (instead := [it.object for it in deeds if it.actor == meant.actor]):
            return [fact("no_instead", who, _each(instead), **words)]
    return [fact("did_not" if prompt.topic == "votes" else "not_seen", who, whom, **words)]


def _who_did_not(
    history: History, target: str | None, deeds: Sequence[Deed], words: dict[str, str], day: int | None
) -> list[Intent]:
    deeds = [it for it in deeds if target in (None, it.object)]
    day = day or max(
        (it.day for it in deeds if target or it.day < len(history.days)), default=len(history.days)
    )
    gone = {out.player for out in history.outs if record.day_of(history, out) < day}
    did = {it.actor for it in deeds if it.day == day}
    others = tuple(it for it in history.players if it not in {*gone, *did, target})
    words["when"] = record.on_day(history, day)
    if not others:
        return [fact("everyone_did", (), (), **words)]
    return [fact("left_out" if target else "left_out_all", others, _one(target), **words)]


def _switches(history: History, actor: str | None, day: int | None) -> list[Intent]:
    cast = [it for it in record.cast_votes(history) if day in (None, it.day) and actor in (None, it.actor)]
    standing = record.standing_votes(history)
    dropped = [
        it for it in cast if it not in standing and (it.day < len(history.days) or it.actor in history.alive)
    ]
    if not dropped:
        when = record.on_day(history, day) if day else ""
        return [fact("not_switched" if actor else "nobody_switched", _one(actor), when=when)]
    latest = dropped[-1].day
    return [
        fact(
            "switched",
            _each(it.actor for it in dropped if it.day == latest),
            when=record.on_day(history, latest),
        )
    ]


def _overview(deeds: Sequence[Deed], words: dict[str, str]) -> Intent:
    targets = Counter(it.object for it in deeds).most_common(MOST_LISTED)
    parts = (
        fact("did_clause", _each(it.actor for it in deeds if it.object == target), (target,), **words)
        for target, _ in targets
    )
    return fact("on_that_day", (), (), *parts, **words)


def _of_one_day(deeds: Sequence[Deed], prompt: Prompt) -> list[Deed]:
    if prompt.has("first") and not (prompt.question.when and prompt.question.when.number == 1):
        return list(deeds[:1])
    if prompt.has("latest") and not (prompt.question.when or prompt.actor):
        return list(deeds[-1:])
    return [it for it in deeds if it.day == deeds[-1].day]


def _one(player: str | None) -> tuple[str, ...]:
    return (player,) if player else ()


def _each(players: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(players))
