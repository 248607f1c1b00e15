"""Discord's limit on requests: who goes first, and who is turned away."""

import asyncio
from types import SimpleNamespace

from benchmarks.loopback.client import Client
from benchmarks.loopback.party import Party, Plan
from benchmarks.loopback.process import Bot, until
from benchmarks.loopback.server import Discord
from tipoff.discord import budget, strain
from tipoff.discord.budget import Budget, Need


async def test_news_overtakes_hints_and_looks_wait_for_a_lull(monkeypatch):
    monkeypatch.setattr(budget, "WINDOW_SECONDS", 0.1)
    requests, served = Budget(10), []

    async def send(need):
        await requests.turn(need)
        served.append(need)

    sending = asyncio.gather(*map(send, [Need.HINT] * 20 + [Need.NEWS] * 15))
    await asyncio.sleep(0)
    assert not requests.spare()
    assert not requests.may_refresh(1)
    await sending
    assert served == [Need.HINT] * 8 + [Need.NEWS] * 15 + [Need.HINT] * 12
    await asyncio.sleep(0.11)
    assert requests.spare()


async def test_looks_and_fresher_hints_wait_while_the_bot_is_busy(monkeypatch):
    clocks = SimpleNamespace(wall=0.0, cpu=0.0)
    monkeypatch.setattr(
        strain, "time", SimpleNamespace(perf_counter=lambda: clocks.wall, thread_time=lambda: clocks.cpu)
    )
    requests, allowed = Budget(50), []
    for share in (0.2, 0.6, 0.9, 0.2):
        clocks.wall += 10
        clocks.cpu += 10 * share
        allowed.append((requests.may_refresh(1), requests.spare()))
        await requests.turn(Need.HINT)  # the day's first hint does not wait
    assert allowed == [(True, True), (False, True), (False, False), (True, True)]


async def test_roll_calls_stay_under_the_gateways_limit():
    requests = Budget(50)
    assert 0 < sum(requests.may_call_roll() for _ in range(1000)) < 110


async def test_a_rush_stays_under_discords_limit(tmp_path):
    async with Discord(limited=True).serving() as discord, Bot(discord, tmp_path) as bot:
        client = Client(discord)
        parties = [Party(client, Plan(people=5), number) for number in range(7)]
        await bot.connect()
        await asyncio.sleep(1)  # signing in took requests too
        games = [asyncio.create_task(party.play()) for party in parties]
        await until(
            lambda: all(len(client.dms(u)) >= 2 for it in parties for u in it.users), "the role cards"
        )
        for game in games:
            game.cancel()
    assert discord.requests.total() > 100
    assert discord.mishaps["over the global limit"] == 0


async def test_past_capacity_a_new_game_is_refused_until_one_ends(discord, bot):
    bot.environment["TIPOFF_REQUESTS_PER_SECOND"] = "10"
    client = Client(discord)
    parties = [Party(client, Plan(people=1), number) for number in range(30)]
    await bot.connect()

    def start(party):
        return client.command(party.users[0], party.channel, "mafia start", masked=True)

    # Those who are let in wait their turn for a first DM, and nobody waits to be refused.
    starts = [asyncio.create_task(start(party)) for party in parties]
    assert "as many games as I can" in (await starts[-1]).text
    assert 20 < bot.games_in_play() < 30
    assert (await client.command(parties[0].users[0], parties[0].channel, "mafia stop")).text == "Stopped."
    await until(lambda: all(it.done() for it in starts), "the first DMs")
    await start(parties[-1])
    assert (
        "in already" in (await client.command(parties[-1].users[0], parties[-1].channel, "mafia join")).text
    )
