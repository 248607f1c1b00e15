"""The sum over worlds, against dealing every world out in full."""

import math
from collections import Counter
from itertools import permutations, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from detectors.inference import worlds
from detectors.inference.role_prior import SECOND_HOLDER, RolePrior
from detectors.inference.teams import team_matrix
from games.mafia.roles import ROLES

NAMES = "bystander", "detective", "doctor", "miller", "mafioso", "godfather"
DECEIVES = np.array([ROLES[name].deceives for name in NAMES])
TEAMS = team_matrix(6, 2)


def prior_of(amounts, is_lineup, scarce=(False,) * 6):
    return RolePrior(tuple(ROLES[it] for it in NAMES), np.array(amounts, float), is_lineup, np.array(scarce))


def factors_of(seed, cases):
    """Like those of a game: most are 1, some are 0, and some seats have none."""
    random = np.random.default_rng(seed)
    factors = random.choice([1, 1, 1, 0, 0.3, 7], (cases, 6, len(NAMES)))
    factors[:, random.random(6) < 0.3] = 1
    return factors


def in_full(deals, factors):
    """Each team's weight, from the probability of each deal."""
    weights = Counter()
    for deal, p in deals:
        weights[tuple(DECEIVES[list(deal)])] += p * factors[:, range(6), deal].prod(axis=1).sum()
    return np.array([weights[tuple(team)] for team in TEAMS == 1])


def summed(prior, known, factors):
    return np.exp(worlds.team_log_weights(prior, known, factors, TEAMS))


LINEUPS = st.tuples(
    st.lists(st.integers(0, 3), min_size=4, max_size=4), st.lists(st.integers(4, 5), min_size=2, max_size=2)
).map(lambda sides: sides[0] + sides[1])


@given(LINEUPS, st.integers(0, 9999), st.integers(1, 3), st.booleans())
def test_the_sum_is_exact_for_a_lineup(lineup, seed, cases, first_is_known):
    prior, factors = prior_of(np.bincount(lineup, minlength=6), is_lineup=True), factors_of(seed, cases)
    deals = [deal for deal in set(permutations(lineup)) if not first_is_known or deal[0] == lineup[0]]
    known = {0: lineup[0]} if first_is_known else {}
    a_team = len(deals) / math.comb(6 - len(known), 2)
    expected = in_full([(deal, 1 / a_team) for deal in deals], factors)
    found = summed(prior.without(lineup[0]) if known else prior, known, factors)
    assert found == pytest.approx(expected)


def test_without_a_lineup_a_scarce_role_is_seldom_dealt_twice():
    shares, scarce = np.array([0.7, 0.1, 0.15, 0.05, 0.8, 0.2]), [False, True, True, False, False, True]
    deals = [
        (
            deal,
            shares[list(deal)].prod() * SECOND_HOLDER ** sum(max(0, deal.count(it) - 1) for it in (1, 2, 5)),
        )
        for deal in product(range(6), repeat=6)
        if sum(role >= 4 for role in deal) == 2
    ]
    for seed in range(3):
        factors = factors_of(seed, 2) + np.arange(6) / 100  # so that no two roles are alike
        assert summed(prior_of(shares * 4, False, scarce), {}, factors) == pytest.approx(
            in_full(deals, factors)
        )


@given(LINEUPS, st.integers(0, 9999), st.sampled_from([1, 2]))
def test_past_its_limit_the_sum_never_rules_out_a_possible_team(lineup, seed, most):
    prior, factors = prior_of(np.bincount(lineup, minlength=6), is_lineup=True), factors_of(seed, 1)
    exact = summed(prior, {}, factors)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(worlds, "MOST_COUNTS", most)
        assert (summed(prior, {}, factors)[exact > 0] > 0).all()
