"""The `dig` preset: DIG as published, which speaks in structured sentences, on a timetable."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from games.engine.actions import VOTE
from games.engine.commands import Choose, Move, Speak
from games.engine.phases import Speech
from games.engine.settings import Skill
from games.mafia.roles import PLAIN_TOWN
from games.seats import Turn

from ...catalog import WEIGHTS
from ...history import TaggedLine
from ...speech import acts, grammar
from .. import timing
from ..abilities import instant, night
from ..agent import Agent, PlannedAction, plain_vote
from ..dialogue.phrasing import least_repeated
from ..memory import Memory
from . import accuser, model, responder, selector, suspector
from .accuser import Aim, Slot
from .model import Dig

DRAFTS = 6
LOYALTY = 1.5  # taken off a teammate's score
OPEN_VOTE_AT = 0.93  # of a Mafia day, after its last sentence


class DigAgent(Agent):
    def __init__(
        self,
        player: str,
        seed: int,
        weights: Path = WEIGHTS,
        skill: Skill | None = None,
        *,
        dig: Dig | None = None,
    ) -> None:
        """`dig` stands in for the model in `weights`."""
        super().__init__(player, seed, weights, skill)
        self._dig = dig or model.load(weights)

    def _plan(self, memory: Memory, turn: Turn) -> Iterator[PlannedAction]:
        # The paper's DIG has no night and no abilities, so there the usual agent stands in. Nor is it ever
        # a deceiver. Dealt one, it keeps its timetable and sentences: any other manner would give it away.
        yield from instant.plan(memory, turn)
        if turn.phase.speech is Speech.TEAMS:
            yield from night.plan(memory, turn, plans_ahead=False)
            return
        if (vote := plain_vote(turn)) and vote.chosen is None:
            at = timing.vote_time(memory, turn, OPEN_VOTE_AT if turn.phase.public_votes else 0.2)
            yield PlannedAction(at, ("vote", len(vote.targets)), partial(self._vote, memory))
        if not turn.may_speak:
            return
        said = memory.said
        spoke = said[-1].line.t if said else turn.began - 1
        for slot in accuser.TIMETABLE:
            delay = memory.rng("delay", turn.began, slot.at).uniform(0, 0.04)
            at = timing.moment(memory, turn, slot.at + delay)
            if at > spoke + 0.01:
                yield PlannedAction(max(at, spoke + 3), slot, partial(self._accuse, memory, slot))
        for tagged in memory.history.today.lines[-3:]:
            line, tag = tagged
            # An answer to an answer would let two agents talk for ever.
            fresh = line.t > spoke and (line.reply_to is None or not line.act or tag.act == acts.ASK)
            if fresh and tag.target == memory.me and line.player in memory.history.alive:
                at = timing.reaction(memory, line.t, len(line.text))
                yield PlannedAction(at, ("answer", line.t), partial(self._respond, memory, tagged))

    def _suspects(self, memory: Memory) -> list[str]:
        scores = suspector.suspicions(self._dig, memory.history, memory.game, memory.me)
        scores = {player: score - LOYALTY * (player in memory.team) for player, score in scores.items()}
        return sorted(
            scores, key=lambda p: (p not in memory.history.runoff, -scores[p], memory.rng("tie", p).random())
        )

    def _vote(self, memory: Memory, turn: Turn) -> list[Move]:
        return [Choose(memory.me, VOTE, (self._suspects(memory)[0],))]

    def _accuse(self, memory: Memory, slot: Slot, turn: Turn) -> Sequence[Move]:
        suspects = self._suspects(memory)
        return self._least_suspicious(
            memory, [accuser.aim(act, suspects) for act in slot.acts], slot.may_pass
        )

    def _respond(self, memory: Memory, prompt: TaggedLine, turn: Turn) -> list[Move]:
        aims = responder.options(self._dig, prompt, self._suspects(memory))
        return [replace(line, reply_to=prompt.line.id) for line in self._least_suspicious(memory, aims)]

    def _least_suspicious(self, memory: Memory, aims: Sequence[Aim], may_pass: bool = False) -> list[Speak]:
        options: list[Speak | None] = [line for aim in aims if (line := _sentence(memory, aim))]
        if may_pass or not options:
            options.append(None)
        return [line] if (line := selector.select(self._dig, memory.history, memory.me, options)) else []


def _sentence(memory: Memory, aim: Aim) -> Speak | None:
    topics = [t for t in grammar.menu(memory.game) if t.act == aim.act and t.needs_target == bool(aim.target)]
    sentences = [sentence for topic in topics if topic.general for sentence in topic.sentences(aim.target)]
    if not aim.target and not memory.plain_game:  # there it would be a claim to have no other role
        sentences = [sentence for sentence in sentences if PLAIN_TOWN.id not in sentence]
    drafts = memory.rng("sentence", memory.seen, *aim).sample(sentences, min(DRAFTS, len(sentences)))
    text = least_repeated(memory, drafts)
    return Speak(memory.me, text, aim.act, aim.target) if text else None
