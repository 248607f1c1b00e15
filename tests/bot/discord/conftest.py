from contextlib import asynccontextmanager

import loky
import pytest
import simcord

from tipoff.workers.process import WorkerProcess

from . import api_spec
from .harness import Dice, Server, VirtualClock, new_bot


@pytest.fixture(scope="session")
def recap_worker():
    """Starting one takes longer than most tests. Those of a real bot process start their own."""
    with loky.ProcessPoolExecutor(1) as pool:
        yield pool


@pytest.fixture
def running(caplog, monkeypatch, recap_worker):
    class SharedWorker(WorkerProcess):
        async def _start(self):
            return recap_worker

    monkeypatch.setattr("tipoff.workers.recap_renderer.WorkerProcess", SharedWorker)

    @asynccontextmanager
    async def run(**config):
        dice, clock = Dice(7), VirtualClock()
        env = clock.env = simcord.Env(new_bot(dice, clock, **config), settle_timeout=60)
        await env.start()
        try:
            yield Server(env, dice)
        finally:
            await env.bot.remove_cog("Tipoff")
            await env.shutdown()
        env.raise_errors()
        assert api_spec.faults(env.http_requests) == []

    yield run
    # The bot answers politely whatever goes wrong, so a fault shows only in its log.
    assert [record.getMessage() for record in caplog.get_records("call") if record.levelname == "ERROR"] == []


@pytest.fixture
async def server(running):
    async with running() as server:
        yield server


@pytest.fixture(params=["mafia", "pirate"])
def kind(request):
    return request.param
