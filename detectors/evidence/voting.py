"""How likely each vote was, if a given team were the deceivers.

Most of a vote is explained by what the voter saw. So staying off a teammate says much when the whole table
is on them, and little when nobody is.
"""

from collections.abc import Mapping, Sequence

import numpy as np

from ..history import Ballot, History
from ..inference.teams import Floats

HABITS = (
    "log_votes",  # the target has so far
    "has_votes",
    "votes_for_voter",
    "voter_chose_before",
    "voter_named",
    "honest_for_deceiver",
    "deceiver_for_teammate",
    "deceiver_joins_against_teammate",
)
_SEEN = 5  # the habits that do not depend on the team


def log_likelihoods(
    history: History, ballots: Sequence[Ballot], habits: Mapping[str, float], teams: Floats
) -> Floats:
    """A row for each team, and a column for each ballot."""
    weights = np.array([habits[habit] for habit in HABITS])
    seen = seen_by_voters(history, ballots)
    allowed = np.array([[player in ballot.options for player in history.column] for ballot in ballots])
    voters = [history.column[ballot.player] for ballot in ballots]
    targets = [history.column[ballot.target] for ballot in ballots]

    def chance(voter_deceives: bool) -> Floats:
        honest, deceiving = (
            allowed * np.exp(vote_features(seen, voter_deceives, np.full(allowed.shape, side)) @ weights)
            for side in (False, True)
        )
        chosen = np.arange(len(ballots)), targets
        total = honest.sum(axis=1) + teams @ (deceiving - honest).T
        return np.asarray(np.where(teams[:, targets], deceiving[chosen], honest[chosen]) / total)

    return np.asarray(np.log(np.where(teams[:, voters], chance(True), chance(False))))


def seen_by_voters(history: History, ballots: Sequence[Ballot]) -> Floats:
    """By ballot, player and habit."""
    seen = np.zeros((len(ballots), len(history.column), _SEEN))
    for of_ballot, ballot in zip(seen, ballots, strict=True):
        attackers = [other for other, target in ballot.standing.items() if target == ballot.player]
        for habit, players in enumerate(
            (ballot.standing.values(), (), attackers, ballot.earlier_targets, ballot.named)
        ):
            for player in players:
                of_ballot[history.column[player], habit] += 1
    seen[..., 1] = seen[..., 0] > 0
    seen[..., 0] = np.log1p(seen[..., 0])
    return seen


def vote_features(seen: Floats, voter_deceives: bool, in_team: Floats) -> Floats:
    teammate = in_team * voter_deceives
    sides = np.stack([in_team * (not voter_deceives), teammate, teammate * seen[..., 1]], axis=-1)
    return np.concatenate([seen, sides], axis=-1)
