from contextlib import asynccontextmanager

import pytest
import simcord

from tipoff.discord.strain import Strain

from . import api_spec
from .harness import Dice, Server, follow_virtual_time, new_bot


@pytest.fixture
def running(monkeypatch, caplog):
    monkeypatch.setattr(Strain, "share", lambda _: 0)  # a test in virtual time never rests

    @asynccontextmanager
    async def run(**config):
        dice = Dice(7)
        env = simcord.Env(new_bot(dice, **config), settle_timeout=60)
        follow_virtual_time(monkeypatch, env)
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
