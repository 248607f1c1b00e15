"""What the open votes say: wagons, switches, unvotes, deciding votes, and who votes with or against whom.

A vote is set against what the tally led one to expect. So staying off a teammate says much when the table
is piling on, and little when nobody is. A vote on someone since revealed counts through the pair's signals.
"""

from collections import Counter
from itertools import combinations
from typing import NamedTuple

import numpy as np

from games.engine.events import AnyEvent, Out, Phase, Say, Vote
from games.engine.phrases import Phrase, phrase

from ...history import History
from ...inference.posterior import Posterior
from ...inference.source import Seen
from ...inference.teams import Floats
from .reasons import Cause, about_a_pair, cite, main_partner
from .signals import Acts, Signal
from .source import LearnedSource

SIGNALS = (
    Signal("vote", "both"),  # each player's last of a day, so that switching back and forth piles up nothing
    Signal("standing", "to"),
    Signal("kept", "to"),  # to the end of an earlier day
    Signal("lead", "by"),
    Signal("follow", "by"),
    Signal("decide", "by"),  # it made a majority
    Signal("decide", "both"),
    Signal("retaliate", "by"),
    Signal("together", "both"),
    Signal("miss", "by"),  # it was kept on an honest player who was voted out
    Signal("victim", "to"),  # the last vote of someone who died that night
    Signal("opening", "both"),  # a player's first of the game, once they have left it
    Signal("dropped", "both"),
    Signal("dropped", "to"),
    Signal("leave", "by"),  # by the size of the wagon that was left
    Signal("leave", "both"),
    Signal("unvote", "by"),
)
_WAGON_PULL = 1.5  # voters pick a player in proportion to one more than their votes, to this power


class _Ballot(NamedTuple):
    target: str
    expected: Floats
    wagon: int  # the others' votes for the target, when it was cast
    decided: bool
    retaliated: bool
    opening: bool


class VoteRecord:
    """Follows one table's votes."""

    def __init__(self, history: History) -> None:
        self._history = history
        self._read = 0
        self._day = 0
        self._alive = set(history.players)
        self._runoff: tuple[str, ...] = ()
        self._standing: dict[str, _Ballot] = {}  # by voter, in the order cast
        self._last_kept: dict[str, str] = {}
        self._voted: set[tuple[str, str]] = set()
        self._dropped_today: set[tuple[str, str]] = set()
        self._settled = Acts(list(dict.fromkeys(signal.act for signal in SIGNALS)), history.column)
        self._acts = self._settled
        self.values = self._acts.values(SIGNALS)

    def catch_up(self) -> "VoteRecord":
        new = self._history.events[self._read :]
        self._read = len(self._history.events)
        for event in new:
            self._add(event)
        if any(isinstance(event, Vote | Out | Phase) for event in new):
            self._acts = self._settled.copy()
            self._count_standing(self._acts, "standing")
            self.values = self._acts.values(SIGNALS)
        return self

    def reason(self, cause: Cause, posterior: Posterior) -> Phrase | None:
        player = cause.player
        if cause.signal == ("vote", "both") and not cause.more:
            partner = main_partner(cause, posterior)
            if partner and self._voted.isdisjoint({(player, partner), (partner, player)}):
                fact = phrase("reason.never_clashed", other=posterior.called(partner))
                return about_a_pair(fact, partner, cause, posterior)
        if cause.signal == ("standing", "to") and not cause.more and not self._tally()[player]:
            return phrase("reason.no_votes_today")
        return cite(cause, self._acts, posterior)

    def _add(self, event: AnyEvent) -> None:
        if isinstance(event, Say | Vote):
            self._day = self._day or 1  # a transcript need not announce its first day
        match event:
            case Vote():
                self._vote(event.player, event.target)
            case Phase():
                self._end_round()
                self._runoff = event.runoff
                if event.phase == self._history.rules.talk_phase and not event.runoff:
                    self._day += 1
                    self._last_kept = {}
            case Out():
                self._put_out(event)

    def _vote(self, voter: str, target: str | None) -> None:
        if voter in self._standing:
            if self._standing[voter].target == target:
                return
            self._drop(voter, unvoted=target is None)
        options = (self._alive.intersection(self._runoff) or self._alive) - {voter}
        if target is None or target not in options:
            return
        tally = self._tally()
        pull = np.array([(it in options) * (1 + tally[it]) ** _WAGON_PULL for it in self._history.column])
        self._standing[voter] = _Ballot(
            target,
            expected=pull / pull.sum(),
            wagon=tally[target],
            decided=tally[target] + 1 == self._majority,
            retaliated=target in self._standing and self._standing[target].target == voter,
            opening=not any(player == voter for player, _ in self._voted),
        )
        self._voted.add((voter, target))

    def _drop(self, voter: str, *, unvoted: bool) -> None:
        wagon = self._tally()[self._standing[voter].target]
        ballot = self._standing.pop(voter)
        if (voter, ballot.target) in self._dropped_today:
            return
        self._dropped_today.add((voter, ballot.target))
        who = voter, ballot.target, self._day
        self._settled.add("opening" if ballot.opening else "dropped", *who, expected=ballot.expected)
        self._settled.add("leave", *who, amount=wagon / self._majority, wagon=wagon)
        if unvoted:
            self._settled.add("unvote", *who)

    def _put_out(self, out: Out) -> None:
        honest = bool(out.role and self._history.rules.role(out.role).honest)
        if out.by == "vote":
            for voter, ballot in self._standing.items():
                if honest and ballot.target == out.player:
                    self._settled.add("miss", voter, out.player, self._day)
            self._end_round()
        elif out.by == "night" and out.player in self._last_kept:
            self._settled.add("victim", out.player, self._last_kept[out.player], self._day)
        self._alive.discard(out.player)
        self._standing = {
            voter: ballot
            for voter, ballot in self._standing.items()
            if out.player not in (voter, ballot.target)
        }

    def _end_round(self) -> None:
        if self._standing:
            self._last_kept = {voter: ballot.target for voter, ballot in self._standing.items()}
        self._count_standing(self._settled, "kept")
        self._standing.clear()
        self._dropped_today.clear()

    def _count_standing(self, acts: Acts, act: str) -> None:
        for voter, ballot in self._standing.items():
            who = voter, ballot.target, self._day
            acts.add("vote", *who, expected=ballot.expected)
            acts.add(act, *who, expected=ballot.expected)
            acts.add("follow" if ballot.wagon else "lead", *who, wagon=ballot.wagon)
            if ballot.decided:
                acts.add("decide", *who)
            if ballot.retaliated:
                acts.add("retaliate", *who)
        tally = self._tally()
        for (first, ballot), (second, later) in combinations(self._standing.items(), 2):
            if ballot.target == later.target:
                acts.add("together", second, first, self._day, amount=1 / (tally[ballot.target] - 1))

    def _tally(self) -> Counter[str]:
        return Counter(ballot.target for ballot in self._standing.values())

    @property
    def _majority(self) -> int:
        return len(self._alive) // 2 + 1


class Votes(LearnedSource):
    signals = SIGNALS

    def measure(self, seen: Seen) -> VoteRecord:
        return seen.state(VoteRecord, lambda: VoteRecord(seen.history)).catch_up()
