"""The public story of a game so far, as speech acts and votes. Everything DIG knows comes from here."""

from dataclasses import dataclass, field
from typing import NamedTuple

from games.events import AnyEvent, Out, Phase, Say, Vote
from games.roles import deceives, plays_alone
from games.transcript import TALK_PHASES, Transcript

from .speech.tagger import Listener, Tag


class Heard(NamedTuple):
    line: Say
    tag: Tag


@dataclass
class Day:
    """One public discussion."""

    began: float
    lines: list[Heard] = field(default_factory=list)
    votes: dict[str, str] = field(default_factory=dict)  # as they stand, in the order cast
    pushes: dict[str, str] = field(default_factory=dict)  # whom each player spoke against last
    _by: dict[str, list[Heard]] = field(default_factory=dict)

    def add(self, heard: Heard) -> None:
        self.lines.append(heard)
        self._by.setdefault(heard.line.player, []).append(heard)
        if heard.tag.against:
            self.pushes[heard.line.player] = heard.tag.against[0]

    def by(self, player: str) -> list[Heard]:
        return self._by.get(player, [])


class Tally:
    def __init__(self, players: tuple[str, ...]) -> None:
        self.players = players
        self.alive = list(players)
        self.outs: list[Out] = []
        self.revealed: dict[str, bool] = {}  # whether each was a deceiver
        self.days: list[Day] = []
        self._listener = Listener(players)

    @classmethod
    def of(cls, view: Transcript) -> "Tally":
        tally = cls(view.players)
        for event in view.events:
            tally.hear(event)
        return tally

    @property
    def today(self) -> Day:
        return self.days[-1] if self.days else Day(0)

    def hear(self, event: AnyEvent) -> None:
        if event.audience is not None:
            return
        tag = self._listener.hear(event)
        if isinstance(event, Say | Vote) and not self.days:  # a transcript need not announce its first day
            self.days.append(Day(0))
        match event:
            case Phase() if event.runoff:
                self.today.votes.clear()
            case Say() if tag:
                self.today.add(Heard(event, tag))
            case Vote():
                self.today.votes.pop(event.player, None)
                if event.target is not None:
                    self.today.votes[event.player] = event.target
            case Phase() if event.phase in TALK_PHASES:
                self.days.append(Day(event.t))
            case Out() if event.player in self.alive:
                self.alive.remove(event.player)
                self.outs.append(event)
                if event.role and not plays_alone(event.role):
                    self.revealed[event.player] = deceives(event.role)
