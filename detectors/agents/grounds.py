"""Reasons to doubt or trust a player. Each is true of the public record, whoever gives it."""

from collections.abc import Iterator
from typing import NamedTuple

from ..history import History
from ..speech import acts
from .dialogue.cues import cue_of

LINES_TO_JUDGE_BY = 1.5  # for each player, before anyone is called quiet or loud


class Ground(NamedTuple):
    name: str  # an entry of lines.toml
    other: str | None = None


def against(history: History, player: str, me: str, overdue: float) -> list[Ground]:
    """The strongest first. A question from before `overdue` should have had its answer."""
    return [
        *_confession(history, player),
        *_record(history, player, me),
        *_conduct(history, player, me, overdue),
    ]


def in_favour(history: History, player: str) -> list[Ground]:
    caught = (day.votes.get(player, "") for day in history.days)
    return [Ground("caught_one", target) for target in caught if history.revealed.get(target)]


def _confession(history: History, player: str) -> list[Ground]:
    cues = [cue_of(line.text) for line, _ in history.today.by(player) if not line.act]
    last_word = [cue for cue in cues if cue in ("confession", "retraction")][-1:]
    if last_word == ["confession"]:
        return [Ground("confessed")]
    return (
        [Ground("taunted")]
        if any(cue_of(line.text) == "taunt" for line, _ in history.today.by(player))
        else []
    )


def _record(history: History, player: str, me: str) -> Iterator[Ground]:
    if len(history.days) < 2:
        return
    yesterday = history.days[-2]
    for out in reversed(history.outs):
        if out.t <= yesterday.began or (out.by == "vote" and out.player not in history.revealed):
            continue
        # Nobody is blamed for a vote that the speaker shared.
        vote, mine = yesterday.votes.get(player), yesterday.votes.get(me)
        if (
            out.by == "night"
            and out.cause is None
            and not history.revealed.get(out.player)
            and player
            in (
                yesterday.votes.get(out.player),
                yesterday.last_accused.get(out.player),
            )
        ):
            yield Ground("victim_suspected", out.player)
        elif out.by == "vote" and history.revealed[out.player]:
            if any(tag.act == acts.DEFEND and tag.target == out.player for _, tag in yesterday.by(player)):
                yield Ground("defended_deceiver", out.player)
            elif vote != out.player == mine:
                yield Ground("spared_deceiver", out.player)
        elif out.by == "vote" and vote == out.player != mine:
            yield Ground("voted_honest", out.player)
    if yesterday.votes and player not in yesterday.votes:
        yield Ground("did_not_vote")


def _conduct(history: History, player: str, me: str, overdue: float) -> Iterator[Ground]:
    lines = history.today.lines
    own = history.today.by(player)
    targets = list(dict.fromkeys(target for _, tag in own for target in tag.against))
    spoke = own[-1].line.t if own else history.today.began
    asked = (line.t for line, tag in lines[-100:] if tag.act == acts.ASK and tag.target == player)
    if any(spoke < t < overdue for t in asked):
        yield Ground("dodged")
    if len(targets) > 1:
        yield Ground("switched")
    if sum(tag.act == acts.DEFEND_SELF for _, tag in own) > 1:
        yield Ground("defensive")
    if sum(tag.act == acts.AGREE for _, tag in own) > 1:
        yield Ground("follows")
    usual = len(lines) / len(history.alive)
    if usual >= LINES_TO_JUDGE_BY and len(own) < 0.5 * usual:
        yield Ground("quiet")
    if usual >= LINES_TO_JUDGE_BY and len(own) > 1.7 * usual:
        yield Ground("loud")
    quarrel = (line.player for line, tag in lines if {line.player, *tag.against} >= {me, player})
    if me in targets and next(quarrel) == player:
        yield Ground("accused_me")
    first = next((tagged for tagged in lines if tagged.tag.against), None)
    if first and first.line.player == player and first.tag.against[0] != me:
        yield Ground("accused_first", first.tag.against[0])
    elif targets and targets[0] != me and first and first.tag.against[0] == targets[0]:
        yield Ground("piled_on", targets[0])
    if len(own) > 4 and first and not targets:
        yield Ground("names_nobody")
