"""Things that players do. Each is counted for a player or for a pair, and the model learns its weight."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..history import Ballot, History, TaggedLine
from ..inference.teams import Floats

# Over the table's median log-count, so that past about 7 times as much a flood buys nothing.
MOST_EXCESS = 2.0


class Observation(NamedTuple):
    """One thing that a player did, which a signal counts and a reason can cite."""

    player: str
    day: int
    other: str | None = None
    text: str = ""
    amount: int = 1


Finder = Callable[[History], Iterable[Observation]]


@dataclass(frozen=True)
class Signal:
    find: Finder
    paired: bool = False  # counts only for a team that holds both `player` and `other`
    topic: str | None = None  # signals on one topic make one reason

    def column(self, history: History, observations: Sequence[Observation], teams: Floats) -> Floats:
        """Each team's sum of log-counts. The logarithm keeps a long game from drowning the prior."""
        seat = history.column
        counts = np.zeros((len(seat), len(seat)))
        for observed in observations:
            counts[seat[observed.player], seat[observed.other or observed.player]] += observed.amount
        if self.paired:
            return np.asarray(((teams @ np.triu(np.log1p(counts + counts.T), 1)) * teams).sum(axis=1))
        logs = np.log1p(counts.sum(axis=1))
        # Doing more than the others means little before they have had their turn.
        return np.asarray(teams @ np.minimum(logs, np.median(logs) + MOST_EXCESS) * history.share_heard)


def lines(test: Callable[[TaggedLine], object]) -> Finder:
    return lambda history: (
        Observation(it.line.player, day, it.tag.target, it.line.text) for day, it in history.lines if test(it)
    )


def saying(pattern: str) -> Finder:
    compiled = re.compile(pattern, re.IGNORECASE)
    return lines(lambda tagged: compiled.search(tagged.line.text))


def votes(test: Callable[[Ballot], object]) -> Finder:
    return lambda history: (Observation(it.player, it.day, it.target) for it in history.ballots if test(it))


def received(given: Finder) -> Finder:
    return lambda history: (
        it._replace(player=it.other, other=it.player) for it in given(history) if it.other
    )


def _words(history: History) -> Iterator[Observation]:
    return (Observation(line.player, day, amount=len(line.text.split())) for day, (line, _) in history.lines)


def _mentions(history: History) -> Iterator[Observation]:
    for day, (line, tag) in history.lines:
        for other in tag.named:
            yield Observation(line.player, day, other, line.text)


def _same_votes(history: History) -> Iterator[Observation]:
    for ballot in history.ballots:
        for other, target in ballot.standing.items():
            if target == ballot.target:
                yield Observation(ballot.player, ballot.day, other)


_DECEIVER = r"mafi|pirate|scum|(were)?wol[fv]"
_HONEST = r"bystander|innocent|villager|town"
_VOTING = r"kill|eliminat|lynch|vot[ei]"
_votes = votes(lambda _: True)

SIGNALS = {
    "lines": Signal(lines(lambda _: True)),
    "words": Signal(_words),
    "questions": Signal(saying(r"\?")),
    "exclamations": Signal(saying("!")),
    "greetings": Signal(saying(r"^\W*(hi+|hello+|hey+|yo|sup)\b")),
    "deceiver_talk": Signal(saying(rf"\b({_DECEIVER})")),
    "honest_talk": Signal(saying(rf"\b({_HONEST})")),
    "role_talk": Signal(saying(rf"\b({_DECEIVER}|{_HONEST})"), topic="the game"),
    "vote_talk": Signal(saying(rf"\b({_VOTING})")),
    "game_talk": Signal(saying(rf"\b({_DECEIVER}|{_HONEST}|{_VOTING})"), topic="the game"),
    "i": Signal(saying(r"\b(i|im|me|my)\b")),
    "we": Signal(saying(r"\b(we|us|our|let.?s)\b")),
    "mentions": Signal(_mentions),
    "mentioned": Signal(received(_mentions)),
    "votes": Signal(_votes),
    "voted_for": Signal(received(_votes)),
    "follows": Signal(votes(lambda ballot: ballot.target in ballot.standing.values())),
    "leads": Signal(votes(lambda ballot: ballot.target not in ballot.standing.values())),
    "pair_votes": Signal(_votes, paired=True),
    "pair_mentions": Signal(_mentions, paired=True),
    "pair_same_vote": Signal(_same_votes, paired=True),
}
