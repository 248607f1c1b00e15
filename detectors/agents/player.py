"""The `player` preset. It plays any role, and lies when dealt one that must."""

import math
from collections.abc import Iterable, Iterator
from functools import partial

from games.engine.actions import VOTE
from games.engine.commands import Choose, Move, Speak
from games.engine.events import Say, Vote
from games.engine.phases import Speech
from games.seats import REST_SECONDS, Turn

from ..speech import acts
from . import timing, wills
from .abilities import instant, night
from .agent import Agent, PlannedAction, plain_vote
from .dialogue import answers, replies, unprompted
from .dialogue.answers import reactions
from .dialogue.cues import FACTS, Prompt
from .dialogue.intent import Intent
from .dialogue.phrasing import phrase
from .memory import Memory
from .opinions import Opinions
from .roles import disclosure


class Player(Agent):
    def _plan(self, memory: Memory, turn: Turn) -> Iterator[PlannedAction]:
        yield from instant.plan(memory, turn)
        if turn.phase.speech is Speech.TEAMS:
            yield from night.plan(memory, turn)
        elif turn.phase.speech is Speech.NOBODY:
            if (vote := plain_vote(turn)) and vote.chosen is None:
                at = min(timing.reaction(memory, turn.began), timing.moment(memory, turn, 0.8))
                yield PlannedAction(at, ("ballot", len(vote.targets)), partial(_cast_vote, memory))
        else:
            yield from _open_votes(memory, turn)
            if turn.may_speak:
                yield from _talk(memory, turn)
        yield from wills.plan(memory, turn)


def _talk(memory: Memory, turn: Turn) -> Iterator[PlannedAction]:
    said = memory.said
    typing_until = said[-1].line.t + 2 if said else 0
    owed = turn.began
    for prompt in replies.waiting(memory):
        line = prompt.tagged.line
        ready = timing.answer_to_call if prompt.is_call else timing.reaction
        at = max(ready(memory, line.t, len(line.text)), typing_until)
        owed = max(owed, at + 1)
        yield PlannedAction(at, ("answer", line.t, line.player), partial(_answer, memory, prompt))
    if due := disclosure.due(memory):
        since, intent = due
        # Only the mafia make promises at night, so one waits its turn in the day's talk.
        share = 0.08 if intent.role else memory.rng("promise", turn.began).uniform(0.4, 0.6)
        at = max(timing.reaction(memory, since), typing_until, timing.moment(memory, turn, share))
        owed = max(owed, at + 1) if intent.role else owed
        yield PlannedAction(at, intent, partial(_say, memory, intents=[intent]))
    vote = _unexplained_vote(memory)
    if vote and (memory.is_lone_person(vote.player) or memory.rng("protest", vote.t).random() < 0.3):
        yield PlannedAction(
            timing.reaction(memory, vote.t), ("protest", vote.t), partial(_protest, memory, vote.player)
        )
    at = max(timing.next_line(memory, turn), owed)
    yield PlannedAction(at, ("chat", memory.seen), partial(_chat, memory))


def _open_votes(memory: Memory, turn: Turn) -> Iterator[PlannedAction]:
    """Commit to someone in good time, and think again just before the end."""
    first, last = timing.vote_times(memory, turn)
    if (vote := plain_vote(turn)) and vote.chosen is None:
        yield PlannedAction(first, ("vote", len(vote.targets)), partial(_commit, memory))
        # Reached only if that failed. It needs no words, so a fault in them does not cost the vote.
        yield PlannedAction(last, ("ballot", len(vote.targets)), partial(_cast_vote, memory))
        return
    own = next((it.t for it in reversed(memory.moves) if it.player == memory.me and _commits(it)), None)
    reviews = [last] if own is None or own <= last - 0.01 else []
    if own is not None and (claimed := memory.last_claim(memory.claims.keys() - {memory.me})) > own:
        reviews.append(min(timing.reaction(memory, claimed), turn.ends - REST_SECONDS / 2))
    for at in reviews:
        lapses = math.inf if own is None else at + timing.LAPSE_SECONDS
        yield PlannedAction(at, ("review", at), partial(_commit, memory), lapses)


def _commits(move: Say | Vote) -> bool:
    return isinstance(move, Vote) or move.act == acts.VOTE


def _unexplained_vote(memory: Memory) -> Vote | None:
    """A vote against this seat, just now, from someone who had not said a word against it."""
    for move in reversed(memory.moves[-4:]):
        if move.player == memory.me:
            break
        if isinstance(move, Vote) and move.target == memory.me and move.player in memory.history.alive:
            return move if memory.history.today.last_accused.get(move.player) != memory.me else None
    return None


def _answer(memory: Memory, prompt: Prompt, turn: Turn) -> list[Move]:
    is_cue = (
        memory.me in prompt.against
        or prompt.topic == "role"
        or reactions.claims_something(memory, prompt.tagged.line)
    )
    if is_cue and prompt.topic not in FACTS and (due := disclosure.due(memory)) and due[1].role:
        return _say(memory, turn, [due[1]._replace(reply_to=prompt.tagged.line.id)])
    return _say(memory, turn, answers.answers(Opinions(memory, turn), prompt))


def _protest(memory: Memory, voter: str, turn: Turn) -> list[Move]:
    return _say(memory, turn, [Intent("ask_why_vote", voter)])


def _chat(memory: Memory, turn: Turn) -> list[Move]:
    return _say(memory, turn, unprompted.remarks(Opinions(memory, turn)))


def _commit(memory: Memory, turn: Turn) -> list[Move]:
    opinions = Opinions(memory, turn)
    top = opinions.top
    declared = any(tag[:2] == (acts.VOTE, top) for _, tag in memory.said)
    if vote := plain_vote(turn):
        if top in memory.lovers:  # there is nobody else to vote for
            return [] if vote.chosen == () else [_vote_for(memory, top)]
        if memory.history.today.votes.get(memory.me) == top:
            return []
        silent = not opinions.turning and (
            declared or memory.rng("silent", turn.began).random() < (0.7 if memory.solo else 0.9)
        )
        spoken = None if silent else phrase(memory, opinions.against_top("declare"))
        return [*filter(None, [spoken]), _vote_for(memory, top)]
    return [] if declared and not opinions.turning else _say(memory, turn, [opinions.against_top("declare")])


def _cast_vote(memory: Memory, turn: Turn) -> list[Move]:
    return [_vote_for(memory, memory.stance or Opinions(memory, turn).top)]


def _vote_for(memory: Memory, player: str) -> Choose:
    """A vote for nobody, in place of one that would take the seat along."""
    return Choose(memory.me, VOTE, () if player in memory.lovers else (player,))


def _say(memory: Memory, turn: Turn, intents: Iterable[Intent]) -> list[Move]:
    """The first of `intents` that has fresh words, with the vote that it promises."""
    wanted = (intent for intent in intents if not disclosure.hurts_lover(memory, intent))
    line: Speak | None = next(filter(None, (phrase(memory, intent) for intent in wanted)), None)
    if line is None:
        return []
    vote = memory.history.today.votes.get(memory.me)
    promised = line.act == acts.VOTE or (line.act == acts.ACCUSE and vote is not None)
    if promised and line.target and line.target != vote:
        return [line, _vote_for(memory, line.target)]
    return [line]
