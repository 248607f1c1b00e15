import pytest


class StoppedClock:
    """Agents move and phases end only when the person skips ahead, so a busy machine changes nothing.

    Agents are seeded from the time at which their table opened, so they also play the same in every run.
    """

    def now(self):
        return 1_800_000_000.0

    def call_at(self, moment, callback):
        return lambda: None

    def close(self):
        pass


@pytest.fixture(autouse=True)
def stopped_clock(monkeypatch):
    monkeypatch.setattr("tipoff.host.host.SystemClock", StoppedClock)
