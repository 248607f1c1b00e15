"""Signals with no place in the default, kept so that `tipoff eval ablation` can try them again."""

from collections.abc import Iterator
from itertools import pairwise

from ...evidence.play import Play
from ...evidence.signals import SIGNALS, Finder, Sighting, Signal, lines, received, votes
from ...speech import acts

EARLY_SECONDS = 30


def _doing(act: str) -> Finder:
    return lines(lambda line: line.tag.act == act)


def _accusations(play: Play) -> Iterator[Sighting]:
    return (Sighting(line.player, line.day, other) for line in play.lines for other in line.tag.against)


def _viewers_accusations(play: Play) -> Iterator[Sighting]:
    return (seen for seen in _accusations(play) if seen.player == play.view.viewer)


def _victims_suspicions(play: Play) -> Iterator[Sighting]:
    victims = {out.player for out in play.outs if out.by == "night"}
    suspicions = (*_accusations(play), *SIGNALS["votes"].find(play))
    return (seen for seen in suspicions if seen.player in victims)


def _first_lines(play: Play) -> Iterator[Sighting]:
    first = {line.day: line.player for line in reversed(play.lines)}
    return (Sighting(player, day) for day, player in first.items())


def _echoes(play: Play) -> Iterator[Sighting]:
    for before, ballot in pairwise(play.ballots):
        if (before.day, before.target) == (ballot.day, ballot.target):
            yield Sighting(ballot.player, ballot.day, before.player)


IDEAS = {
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
