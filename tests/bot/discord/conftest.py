from contextlib import asynccontextmanager

import pytest
import simcord

from . import api_spec
from .harness import Dice, Server, VirtualClock, new_bot


@pytest.fixture
def running(caplog):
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
