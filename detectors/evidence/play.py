"""One pass over a public view, which leaves what the signals and the vote model look at."""

from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

from games.events import Out, Phase, Say, Vote
from games.transcript import TALK_PHASES, Transcript

from ..inference.teams import seating
from ..speech.tagger import Listener, Tag


class Line(NamedTuple):
    player: str
    text: str
    tag: Tag
    day: int


class Ballot(NamedTuple):
    """A vote, and what its voter could see on casting it."""

    player: str
    target: str
    day: int
    t: float  # seconds into the day
    options: frozenset[str]
    standing: dict[str, str]  # the others' votes so far that day
    earlier_targets: frozenset[str]  # the voter's own, on earlier days
    named: frozenset[str]  # by the voter, that day

    @property
    def tally(self) -> Counter[str]:
        return Counter(self.standing.values())


class Play:
    def __init__(self, view: Transcript, weights: Path) -> None:
        self.view = view
        self.column = seating(view)
        self.lines: list[Line] = []
        # Only a player's last vote of a day counts, so that switching back and forth piles up nothing.
        self.ballots: list[Ballot] = []
        self.outs: list[Out] = []
        self._alive = frozenset(view.players)
        self._runoff: frozenset[str] = frozenset()
        self._day, self._dawn = 0, 0.0
        self._today: dict[str, Ballot] = {}
        self._named: dict[str, frozenset[str]] = defaultdict(frozenset)
        self._targets: dict[str, frozenset[str]] = defaultdict(frozenset)

        listener = Listener(tuple(self.column), weights)
        for event in view.events:
            tag = listener.hear(event)
            if isinstance(event, Say) and tag:
                self._say(event, tag)
            elif isinstance(event, Vote):
                self._vote(event)
            elif isinstance(event, Out):
                self._alive -= {event.player}
                self.outs.append(event)
            elif isinstance(event, Phase) and event.phase in TALK_PHASES:
                self._close_day()
                self._day, self._dawn = self._day + (not event.runoff), event.t
                self._runoff = frozenset(event.runoff)
        self._close_day()
        heard = {line.player for line in self.lines} | {ballot.player for ballot in self.ballots}
        self.share_heard = len(heard) / len(heard | self._alive) if heard else 0.0

    def _say(self, say: Say, tag: Tag) -> None:
        self._day = max(self._day, 1)  # a transcript may name no phase
        self.lines.append(Line(say.player, say.text, tag, self._day))
        if tag.named:
            self._named[say.player] |= set(tag.named)

    def _vote(self, vote: Vote) -> None:
        self._day = max(self._day, 1)
        voter, options = vote.player, (self._runoff & self._alive or self._alive) - {vote.player}
        if voter in self._today and self._today[voter].target == vote.target:
            return
        self._today.pop(voter, None)
        if vote.target in options:
            standing = {other: ballot.target for other, ballot in self._today.items()}
            seen = options, standing, self._targets[voter], self._named[voter]
            self._today[voter] = Ballot(voter, vote.target, self._day, vote.t - self._dawn, *seen)

    def _close_day(self) -> None:
        for ballot in self._today.values():
            self._targets[ballot.player] |= {ballot.target}
        self.ballots += self._today.values()
        self._today.clear()
        self._named.clear()
