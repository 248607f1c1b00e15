import pytest

from benchmarks.loopback.process import Bot
from benchmarks.loopback.server import Discord
from tests.bot.discord import api_spec

SPEED = 15


@pytest.fixture
async def discord():
    async with Discord(SPEED).serving() as discord:
        discord.backend.http_requests = []  # a benchmark keeps none
        yield discord
    assert api_spec.faults(discord.backend.http_requests) == []


@pytest.fixture
async def bot(discord, tmp_path):
    async with Bot(discord, tmp_path) as bot:
        yield bot
