"""Discord's limit on requests: who goes first, and who is turned away."""

import asyncio
from types import SimpleNamespace

import pytest

from benchmarks.loopback.client import Client
from benchmarks.loopback.party import Party, Plan
from benchmarks.loopback.process import Bot, until
from benchmarks.loopback.server import Discord
from tipoff.discord.delivery import budget
from tipoff.discord.delivery.budget import Budget, Priority


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0.0)
    monkeypatch.setattr(budget, "_now", lambda: clock.now)
    return clock


async def test_news_overtakes_hints_and_looks_wait_for_a_lull(monkeypatch, clock):
    monkeypatch.setattr(budget, "WINDOW_SECONDS", 0.01)
    requests, served = Budget(10), []

    async def send(need):
        await requests.turn(need)
        served.append(need)

    sending = asyncio.gather(*map(send, [Priority.HINT] * 20 + [Priority.NEWS] * 15))
    hint, news = [Priority.HINT], [Priority.NEWS]
    for clock.now, window in enumerate([hint * 8 + news * 2, news * 10, news * 3 + hint * 5, hint * 7]):
        await until(lambda window=window: len(served) >= len(window), "a window's requests")
        await asyncio.sleep(0.03)  # time for one too many
        assert served == window
        assert not requests.spare()
        served.clear()
    await sending
    clock.now += 1
    assert sum(requests.spare() for _ in range(100)) == 7


async def test_only_so_many_hints_are_refreshed_in_a_second(clock):
    requests, allowed = Budget(99999), []
    for clock.now in (0, 0.5, 2):
        allowed.append(sum(requests.may_refresh(10) for _ in range(100)))
    assert allowed == [5, 0, 5]


async def test_sixty_lists_of_members_fit_in_any_minute(clock):
    requests, allowed = Budget(50), []
    for clock.now, asked in ((0, 20), (30, 1000), (59.9, 1000), (60, 1000), (89.9, 1000), (150, 1000)):
        allowed.append(sum(requests.may_list_members(before_vote=True) for _ in range(asked)))
    assert allowed == [20, 40, 0, 20, 0, 60]
    clock.now = 300
    assert [sum(requests.may_list_members(vote) for _ in range(1000)) for vote in (False, True)] == [30, 30]


async def test_a_rush_stays_under_discords_limit(tmp_path):
    """With half of it, since a busy machine can deliver two seconds' requests in one."""
    async with (
        Discord(limited=True).serving() as discord,
        Bot(discord, tmp_path, TIPOFF_REQUESTS_PER_SECOND="24") as bot,
    ):
        client = Client(discord)
        parties = [Party(client, Plan(people=5), number) for number in range(7)]
        await bot.connect()
        await asyncio.sleep(1)  # signing in took requests too
        games = [asyncio.create_task(party.play()) for party in parties]
        people = [user for party in parties for user in party.users]
        await until(lambda: all(any(dm.title for dm in client.dms(it)) for it in people), "the role cards")
        for game in games:
            game.cancel()
    assert discord.requests["POST /users/@me/channels"] == 7 * 5
    assert discord.requests["POST /channels/ID/messages"] >= 7 * (5 + 2)
    assert discord.failures["over the global limit"] == 0


async def test_past_capacity_a_new_game_is_refused_until_one_ends(discord, bot):
    bot.environment["TIPOFF_REQUESTS_PER_SECOND"] = "5"
    client = Client(discord)
    parties = [Party(client, Plan(people=1), number) for number in range(30)]
    await bot.connect()

    def start(party):
        return client.command(party.users[0], party.channel, "mafia start", masked=True)

    # Those who are let in wait their turn for their lobby, and nobody waits to be refused.
    starts = [asyncio.create_task(start(party)) for party in parties]
    assert "as many games as I can" in (await starts[-1]).text
    assert not all(it.done() for it in starts)
    answers = await asyncio.gather(*starts)
    assert sum("as many games as I can" in answer.text for answer in answers if answer) == 9
    assert bot.games_in_play() == 21  # at 0.19 requests a second each, the 21st passes 80% of the limit
    assert "as many games as I can" in (await start(parties[-1])).text
    assert (await client.command(parties[0].users[0], parties[0].channel, "mafia stop")).text == "Stopped."
    await start(parties[-1])
    assert (
        "in already" in (await client.command(parties[-1].users[0], parties[-1].channel, "mafia join")).text
    )


async def test_someone_who_joins_many_lobbies_at_once_gets_one_seat(discord, bot):
    client = Client(discord)
    parties = [Party(client, Plan(people=1), number) for number in range(6)]
    eager = client.backend.make_user("Zed").id
    for party in parties:
        client.backend.add_member(client.backend.get_channel(party.channel).guild_id, eager)
    await bot.connect()
    await asyncio.gather(*(client.command(it.users[0], it.channel, "mafia start") for it in parties))
    answers = await asyncio.gather(*(client.command(eager, it.channel, "mafia join") for it in parties))
    assert sorted(it.text[:10] for it in answers) == ["You are in"] + ["You have a"] * 5
