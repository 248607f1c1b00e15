"""Signals that the default leaves out, for `tipoff eval ablation` to try."""

from collections.abc import Iterator
from itertools import pairwise

from ...evidence.signals import SIGNALS, Finder, Observation, Signal, lines, received, votes
from ...history import History
from ...speech import acts

EARLY_SECONDS = 30


def _doing(act: str) -> Finder:
    return lines(lambda tagged: tagged.tag.act == act)


def _accusations(history: History) -> Iterator[Observation]:
    return (
        Observation(line.player, day, other) for day, (line, tag) in history.lines for other in tag.against
    )


def _viewers_accusations(history: History) -> Iterator[Observation]:
    return (observed for observed in _accusations(history) if observed.player == history.viewer)


def _victims_suspicions(history: History) -> Iterator[Observation]:
    victims = {out.player for out in history.outs if out.by == "night"}
    suspicions = (*_accusations(history), *SIGNALS["votes"].find(history))
    return (observed for observed in suspicions if observed.player in victims)


def _first_lines(history: History) -> Iterator[Observation]:
    first = {day: line.player for day, (line, _) in reversed(history.lines)}
    return (Observation(player, day) for day, player in first.items())


def _echoes(history: History) -> Iterator[Observation]:
    for before, ballot in pairwise(history.ballots):
        if (before.day, before.target) == (ballot.day, ballot.target):
            yield Observation(ballot.player, ballot.day, before.player)


CANDIDATES = {
    "speech acts": {
        act: Signal(_doing(act)) for act in (acts.ACCUSE, acts.AGREE, acts.ASK, acts.DEFEND, acts.DEFEND_SELF)
    },
    "who accuses whom": {
        "accused": Signal(received(_accusations)),
        "pair_accusations": Signal(_accusations, paired=True),
        "pair_defences": Signal(_doing(acts.DEFEND), paired=True),
        "pair_agreements": Signal(_doing(acts.AGREE), paired=True),
    },
    "viewer's suspicions": {"accused_by_viewer": Signal(received(_viewers_accusations))},
    "victims' suspicions": {"suspected_by_victims": Signal(received(_victims_suspicions))},
    "timing": {
        "speaks_first": Signal(_first_lines),
        "votes_early": Signal(votes(lambda ballot: ballot.t < EARLY_SECONDS)),
        "votes_late": Signal(votes(lambda ballot: 2 * len(ballot.standing) > len(ballot.options))),
    },
    "voting in step": {
        "pair_same_vote": SIGNALS["pair_same_vote"],
        "pair_echoes": Signal(_echoes, paired=True),
    },
    "voting back": {"retaliates": Signal(votes(lambda it: it.standing.get(it.target) == it.player))},
    "word against vote": {
        "votes_as_said": Signal(votes(lambda ballot: ballot.target in ballot.named)),
        "votes_otherwise": Signal(votes(lambda ballot: ballot.named and ballot.target not in ballot.named)),
    },
}
