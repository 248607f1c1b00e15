"""What a team has settled in one night, going by its votes and its talk.

An agent's own lines are read by their act and target alone, so its wording is free.
"""

import re
from collections.abc import Sequence, Set
from dataclasses import dataclass, field

from msgspec.structs import replace

from games.engine.events import Say, Vote
from games.engine.transcript import Transcript
from games.mafia.abilities import ABILITIES

from ...speech import acts, grammar
from ..dialogue.cues import cue_of
from .reading import Kind, Reading, Step, read

# What the acts of an agent's lines mean here. That of a vote proposes tonight's victim.
PROPOSES_PUSH, PROPOSES_CLAIM, ACCEPTS, OBJECTS = acts.ACCUSE, acts.REMARK, acts.AGREE, acts.DEFEND_SELF
_TONIGHT = re.compile(r"\b(?:kill|tonight|now)\b", re.IGNORECASE)


@dataclass
class Proposal:
    line: Say
    steps: tuple[Step, ...]
    answers: dict[str, bool] = field(default_factory=dict)  # whether each agent accepted, in order

    def duties(self, player: str) -> list[Step]:
        """What `player` has to do if they accept. One claims, and the others back the story."""
        duties = []
        for step in self.steps:
            actor = step.actor
            if step.kind is Kind.CLAIM and actor is None:
                actor = next((other for other, accepted in self.answers.items() if accepted), player)
            if actor in (None, player):
                duties.append(step)
            elif step.kind is Kind.CLAIM:
                duties += [Step(Kind.NO_CLAIM), Step(Kind.SPARE, actor)]
                if step.target and step.guilty is not False and step.target not in (self.line.audience or ()):
                    duties.append(Step(Kind.FOLLOW, actor))
        return duties


class Plans:
    def __init__(self, moves: Sequence[Say | Vote], table: Transcript, team: Set[str]) -> None:
        """`moves` are those of one night that only `team` saw."""
        self.victim: str | None = None  # the latest whom anyone on the team named or voted for
        self.vetoed: set[str] = set()
        self.proposals: list[Proposal] = []
        self.has_looked_ahead = False  # whether tomorrow has come up at all
        self._readings: dict[Say, Reading] = {}
        self._chooser: str | None = None
        self._table, self._team = table, frozenset(team)
        for move in moves:
            if isinstance(move, Vote):
                if move.ability and ABILITIES[move.ability].mafia_kill and move.target:
                    self._wish(move.player, {move.target: True})
            elif move.act is None:
                self._add_typed(move)
            else:
                self._add_by_act(move)

    def reading(self, line: Say) -> Reading:
        return self._readings.get(line) or read(line.text, line.player, self._table.players, self._team)

    def unanswered(self, player: str) -> Proposal | None:
        return next((it for it in self.proposals if player not in (it.line.player, *it.answers)), None)

    def promises(self, player: str, kind: Kind) -> list[Step]:
        """What `player` has proposed or accepted, the latest first."""
        made = [it for it in self.proposals if it.line.player == player or it.answers.get(player)]
        duties = [step for proposal in made for step in proposal.duties(player)]
        return [
            step
            for at, step in reversed(list(enumerate(duties)))
            if step.kind is kind and not any(_overrules(later, step) for later in duties[at + 1 :])
        ]

    def _add_typed(self, line: Say) -> None:
        reading = self.reading(line)
        last = next(reversed(self._readings.values()), None)
        if last and last.unclear and not (reading.wishes or reading.steps or reading.unclear):
            # It may answer the question of what was meant, as "tomorrow" or "push" does.
            filled = self.reading(replace(line, text=f"{line.text} {last.unclear}"))
            reading = filled if filled.steps or _TONIGHT.search(line.text) else reading
        self._readings[line] = reading
        if reading.cancels:
            self.proposals.clear()
        elif not (reading.wishes or reading.steps) and cue_of(line.text) == "no":
            self.proposals = [it for it in self.proposals if it.line.act is None]
            if self.victim and self._chooser != line.player:
                self._wish(line.player, {self.victim: False})
        if reading.steps:
            self._propose(line, reading.steps)
        self._wish(line.player, reading.wishes)

    def _add_by_act(self, line: Say) -> None:
        if line.act == acts.VOTE or grammar.offers(self._table.game, line.text, line.target):
            self._wish(line.player, {line.target: line.act != acts.DEFEND} if line.target else {})
        elif line.act == PROPOSES_PUSH:
            self._propose(line, (Step(Kind.PUSH, line.target),))
        elif line.act == PROPOSES_CLAIM:
            self._propose(line, (Step(Kind.CLAIM, line.target, line.player, guilty=True),))
        elif line.act in (ACCEPTS, OBJECTS) and (proposal := self.unanswered(line.player)):
            proposal.answers[line.player] = line.act == ACCEPTS

    def _propose(self, line: Say, steps: tuple[Step, ...]) -> None:
        """Tomorrow's plan needs its players alive, unless its own author has chosen one as the victim."""
        self.proposals.append(Proposal(line, steps))
        self.has_looked_ahead = True
        own_choice = self.victim if self._chooser == line.player else None
        self._wish(line.player, {it.target: False for it in steps if it.target and it.target != own_choice})

    def _wish(self, player: str, wishes: dict[str, bool]) -> None:
        self.vetoed.update(target for target, wanted in wishes.items() if not wanted)
        if picks := [target for target, wanted in wishes.items() if wanted and target not in self._team]:
            if picks[0] != self.victim:
                self.victim, self._chooser = picks[0], player
        elif self.victim in wishes:
            self.victim = None


def _overrules(later: Step, earlier: Step) -> bool:
    if {later.kind, earlier.kind} <= {Kind.CLAIM, Kind.NO_CLAIM} or later.kind is earlier.kind is Kind.PUSH:
        return True
    about_one = later.target is not None and later.target == earlier.target
    return about_one and (later.kind is Kind.PUSH) != (earlier.kind is Kind.PUSH)
