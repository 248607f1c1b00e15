"""Answers on the state of the game: who is out and how, who is left, the roles in play and the clock."""

from collections import Counter

from games.engine.actions import Purpose
from games.engine.events import Out
from games.mafia.roles import ROLES

from ....history import History
from ...opinions import Opinions
from ..cues import Prompt
from ..intent import Intent, fact
from ..understanding.question import When
from . import record

MOST_TOLD = 2  # of more exits than this, only the names are given
_USES = {
    Purpose.LEARN: "finds something out about a player at night",
    Purpose.PROTECT: "can keep a player safe at night",
    Purpose.HINDER: "stops a player from acting at night",
    Purpose.MISLEAD: "makes a player look guilty",
    Purpose.HARM: "can kill",
}


def outs(opinions: Opinions, prompt: Prompt) -> list[Intent]:
    history = opinions.memory.history
    subjects = [it for it in prompt.about if it != opinions.memory.me or prompt.has("die")]
    if subjects:
        earliest = next((it.player for it in history.outs if it.player in subjects), subjects[0])
        return _exit_of(history, prompt, prompt.object if prompt.object and not subjects[1:] else earliest)
    found = history.outs
    if role := prompt.question.role:
        found = [
            it for it in found if it.player in history.announced and history.announced[it.player].id == role
        ]
        return [how_out(history, found[-1])] if found else [fact("role_not_out", what=role)]
    when, words = prompt.question.when, prompt.question.words
    by_night = prompt.has("night", "kill") or bool(when and when.night)
    if prompt.has("lynch"):
        found = [it for it in found if it.by == "vote"]
    elif by_night:
        found = [it for it in found if it.by == "night" or (it.by == "day" and not prompt.has("night"))]
    if when and not record.has_been(history, when):
        return [fact("no_such_day", n=len(history.days))]
    moment = ""
    if when and when.night and not prompt.has("lynch"):
        night = record.night_meant(history, when)
        found = [it for it in found if record.night_of(history, it) == night]
        moment = record.on_night(history, night)
    elif when and (when.number or when.ago or when.night):
        day = record.day_meant(history, when)
        found, moment = [it for it in found if record.day_of(history, it) == day], record.on_day(history, day)
        found = [it for it in found if it.by != "night"] or found
    elif prompt.has("first"):
        found = found[:1]
    elif when or (
        prompt.has("past")
        and not prompt.has("role")
        and not {"far", "all", "everyone", "has", "have", "been"} & set(words)
    ):
        found = [it for it in found if it.t == found[-1].t]
    if not found:
        return [fact("nobody_voted_out" if prompt.has("lynch") else "nobody_out", when=moment or "so far")]
    if prompt.has("role", "flip") and (
        shown := [it.player for it in found if it.player in history.announced]
    ):
        roles = (
            fact("role_shown", (it,), what=record.with_article(history.announced[it].id)) for it in shown
        )
        return [fact("listing", (), (), *roles)]
    if len(found) > MOST_TOLD:
        return [fact("are_out", tuple(it.player for it in found))]
    return [fact("listing", (), (), *(how_out(history, it, with_role=len(found) == 1) for it in found))]


def _exit_of(history: History, prompt: Prompt, player: str) -> list[Intent]:
    out = next((it for it in history.outs if it.player == player), None)
    if out is None:
        return [fact("still_in", (player,))]
    if out.by == "night" and prompt.question.form in ("who", "why") and not prompt.has("lynch", "or"):
        return [fact(f"{prompt.question.form}_killed", whom=(player,))]
    return [fact("listing", (), (), how_out(history, out))]


def how_out(history: History, out: Out, with_role: bool = True) -> Intent:
    if out.by == "night":
        when = record.on_night(history, record.night_of(history, out))
    else:
        when = record.on_day(history, max(1, record.day_of(history, out)))
    role = history.announced.get(out.player) if with_role else None
    flip = f"[, and turned out to be|, revealed as] {record.with_article(role.id)}" if role else ""
    return fact(f"out_by_{out.by}", (out.player,), when=when, flip=flip)


def caught(opinions: Opinions, _: Prompt) -> list[Intent]:
    history = opinions.memory.history
    found = tuple(player for player, deceives in history.revealed.items() if deceives)
    return [fact("caught", whom=found) if found else fact("caught_none")]


def alive(opinions: Opinions, prompt: Prompt) -> list[Intent]:
    history = opinions.memory.history
    if prompt.about and prompt.question.form != "who":
        return _exit_of(history, prompt, prompt.about[0])
    return [fact("alive", whom=tuple(sorted(history.alive, key=lambda it: it == opinions.memory.me)))]


def count(opinions: Opinions, prompt: Prompt) -> list[Intent]:
    memory, history = opinions.memory, opinions.memory.history
    if prompt.has("vote") and prompt.about:
        return [_votes_on(history, prompt.about[-1], prompt.question.when or When(night=False))]
    if prompt.has("vote") and prompt.has("needed"):
        return [fact("votes_needed" if record.votes_are_open(history) else "votes_needed_secret")]
    if prompt.has("vote"):
        return [fact("votes_cast", n=len(history.today.votes), of=len(history.alive))]
    if prompt.has("bad"):
        left = memory.deceivers - sum(history.revealed.values())
        is_known = all(out.player in history.announced for out in history.outs)
        return [fact("deceivers_left" if is_known else "deceivers_at_most", n=left, of=memory.deceivers)]
    if prompt.question.role:
        return setup(opinions, prompt)
    if prompt.has("die", "kill"):
        return [fact("count_out", n=len(history.outs))]
    return [fact("count_alive", n=len(history.alive))]


def _votes_on(history: History, player: str, when: When) -> Intent:
    if not record.votes_are_open(history):
        return fact("votes_secret")
    if not record.has_been(history, when):
        return fact("no_such_day", n=len(history.days))
    day = record.day_meant(history, when)
    votes = sum((it.object, it.day) == (player, day) for it in record.standing_votes(history))
    if day == len(history.days):
        return fact("tally", (), (), fact("has_votes", (player,), n=votes))
    return fact("tally_then", (player,), n=votes, when=record.on_day(history, day))


def setup(opinions: Opinions, prompt: Prompt) -> list[Intent]:
    history, role = opinions.memory.history, prompt.question.role
    if history.table.lineup is None:
        return [fact("setup_secret")]
    dealt = Counter(history.rules.role(name).id for name in history.table.lineup)
    if role is None:
        parts = (fact("so_many", n=count, what=name + "s" * (count > 1)) for name, count in dealt.items())
        return [fact("setup", (), (), *parts)]
    if not dealt[role]:
        return [fact("not_dealt", what=role)]
    gone = tuple(out.player for out in history.outs if out.role and history.announced[out.player].id == role)
    return [
        fact("dealt_and_out" if gone else "dealt", gone, n=dealt[role], what=role + "s" * (dealt[role] > 1))
    ]


def role_help(_: Opinions, prompt: Prompt) -> list[Intent]:
    role = ROLES[prompt.question.role or ""]
    use = next((text for purpose, text in _USES.items() if role.has(purpose)), None)
    side = (
        "against the town" if role.deceives else "on the town's side" if role.honest else "on nobody's side"
    )
    return [fact("role_use" if use else "role_side", what=record.with_article(role.id), use=use, side=side)]


def talkers(opinions: Opinions, prompt: Prompt) -> list[Intent]:
    history = opinions.memory.history
    lines = {player: len(history.today.by(player)) for player in history.alive}
    extreme = (max if prompt.has("loud") else min)(lines.values())
    name = "talked_most" if prompt.has("loud") else "talked_least" if extreme else "not_talked"
    return [fact(name, tuple(player for player, count in lines.items() if count == extreme))]


def recap(opinions: Opinions, _: Prompt) -> list[Intent]:
    history = opinions.memory.history
    latest = [how_out(history, out, with_role=False) for out in history.outs[-MOST_TOLD:]]
    claims = [
        fact("claims_clause", (player,), what=seat.role)
        for player, seat in history.claims.items()
        if seat.role in opinions.memory.claims.values() and player in history.alive
    ]
    pushed = Counter(
        it for it in (history.today.last_accused | history.today.votes).values() if it in history.alive
    )
    parts = [*latest, *claims[-MOST_TOLD:], *(fact("under_fire", (it,)) for it, _ in pushed.most_common(1))]
    return [fact("listing", (), (), *parts) if parts else fact("no_news")]


def day(opinions: Opinions, _: Prompt) -> list[Intent]:
    return [fact("day_number", n=len(opinions.memory.history.days))]


def time(opinions: Opinions, _: Prompt) -> list[Intent]:
    seconds = (1 - opinions.progress) * opinions.memory.length
    for unit, size in (("hours", 3600), ("minutes", 60)):
        if seconds >= 1.5 * size:
            return [fact("time_left", n=round(seconds / size), unit=unit)]
    return [fact("time_left", n=max(5, 5 * round(seconds / 5)), unit="seconds")]
