import pytest

from detectors.research import intervals
from detectors.research.role_classifiers import metrics


@pytest.fixture(autouse=True)
def few_draws(monkeypatch):
    """Resampling would be most of these tests' time, and none needs an interval's third decimal."""
    monkeypatch.setattr(intervals, "DRAWS", 200)
    monkeypatch.setattr(metrics, "DRAWS", 50)
