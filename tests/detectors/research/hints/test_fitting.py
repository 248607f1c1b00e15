"""The two pieces of arithmetic that the figures rest on."""

import numpy as np
import pytest

from detectors.catalog import WEIGHTS
from detectors.evidence import voting
from detectors.history import History
from detectors.inference.teams import every_team, softmax
from detectors.research import intervals
from detectors.research.hints import conditional_logit, fitting
from games.engine.views import public_view
from tests.detectors.made_up import played


def test_fitting_recovers_the_weights_that_made_the_choices():
    rng, truth = np.random.default_rng(0), np.array([1.5, -0.7, 0])
    options = [rng.normal(size=(rng.integers(2, 8), 3)) for _ in range(3000)]
    made = [(rows, rng.choice(len(rows), p=softmax(rows @ truth))) for rows in options]
    assert conditional_logit.fit(made, 3, penalty=1) == pytest.approx(truth, abs=0.1)


def test_votes_are_scored_under_every_team_as_they_are_learned_under_the_true_one():
    record = played(size=8)
    history = History.of(public_view(record), WEIGHTS)
    weights = np.random.default_rng(0).normal(size=len(voting.HABITS))
    teams = every_team(8, 2)
    scored = voting.log_likelihoods(
        history, history.ballots, dict(zip(voting.HABITS, weights, strict=True)), teams * 1.0
    )
    assert len(history.ballots) > 7
    for row, of_team in zip(teams, scored, strict=True):
        team = [player for player, member in zip(history.column, row, strict=True) if member]
        learned = [fitting.as_choice(history, ballot, team) for ballot in history.ballots]
        assert np.exp(of_team) == pytest.approx([softmax(rows @ weights)[chosen] for rows, chosen in learned])


def test_intervals_resample_games_not_cases():
    values = np.random.default_rng(0).normal(size=100)
    low, high = intervals.mean(values, range(100))
    assert high - low == pytest.approx(2 * 1.96 * values.std() / 10, rel=0.1)
    assert intervals.mean(values.repeat(5), np.arange(100).repeat(5).tolist()) == pytest.approx((low, high))
    assert intervals.paired(values + 1, values, range(100)) == pytest.approx((1, 1))
