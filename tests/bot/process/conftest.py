import pytest

from benchmarks.loopback.process import Bot
from benchmarks.loopback.server import Discord

SPEED = 15


@pytest.fixture
async def discord():
    async with Discord(SPEED).serving() as discord:
        yield discord


@pytest.fixture
async def bot(discord, tmp_path):
    async with Bot(discord, tmp_path) as bot:
        yield bot
