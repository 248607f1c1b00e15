import numpy as np
import pytest

from detectors.research import intervals


def test_intervals_resample_games_not_cases():
    values = np.random.default_rng(0).normal(size=100)
    low, high = intervals.mean(values, range(100))
    assert high - low == pytest.approx(2 * 1.96 * values.std() / 10, rel=0.1)
    assert intervals.mean(values.repeat(5), np.arange(100).repeat(5).tolist()) == pytest.approx((low, high))
    assert intervals.paired(values + 1, values, range(100)) == pytest.approx((1, 1))
