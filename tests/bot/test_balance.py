import pytest
from scipy.stats import binomtest

from tipoff.workers.balance import Share


@pytest.mark.parametrize(("wins", "games"), [(0, 10), (3, 10), (10, 10), (412, 1000)])
def test_a_share_has_the_wilson_interval(wins, games):
    interval = binomtest(wins, games).proportion_ci(method="wilson")
    assert Share.of(wins, games) == pytest.approx((wins / games, *interval), abs=1e-9)
