"""A real `tipoff` process, as its operator meets it."""

import asyncio
import json
import os
import re
import signal
import subprocess
import sys
from itertools import takewhile
from urllib.parse import parse_qs, urlsplit

import pytest

from benchmarks.loopback import launch
from benchmarks.loopback.audit import lost, stored_games
from benchmarks.loopback.party import Plan
from benchmarks.loopback.process import ROOT, Bot, until
from benchmarks.loopback.server import TOKEN
from games.catalog import all_roles
from games.engine.events import Deadline, Phase
from tipoff.discord.permissions import NEEDED, invite_link

from .games import lines, playing


async def test_a_bots_life_from_invite_link_to_sigterm(discord, bot, tipoff, tmp_path):
    await bot.connect()
    async with playing(discord) as (_, party):
        await until(lambda: lines(party) >= 3 and party.receipts[0].votes, "some play")

        async with Bot(discord, tmp_path) as second:
            await second.start()
            assert await second.finished() == 1
        assert "another bot is using" in second.output
        assert "Traceback" not in second.output

        acknowledged = lines(party)
        code, out, _ = tipoff("backup", "--json")
        copy = tmp_path / json.loads(out)["out"]
        [saved] = (await stored_games(copy, [party])).values()
        assert code == 0
        assert len(saved.replay().lines) >= acknowledged
        await until(lambda: lines(party) > acknowledged + 1, "play to go on")

        discord.odds = {"5xx after": 1}
        await until(lambda: "Background work failed" in bot.output, "a failure to be logged")
        await until(lambda: invite_link(discord.backend.application_id) in bot.output, "the invite link")
        bot.process.terminate()
        assert await bot.finished() == 0

    [stored] = (await stored_games(bot.database, [party])).values()
    assert list(lost(party.receipts[0], stored)) == []
    assert not stored.record.closed
    assert "Traceback" not in bot.output
    assert TOKEN not in bot.output
    assert "simcord_interaction" not in bot.output
    assert not re.search(rf"x\d+x|{'|'.join(role.id for role in all_roles())}", bot.output, re.IGNORECASE)


@pytest.mark.parametrize(
    ("fault", "advice"), [("token", "Reset Token"), ("intent", "Message Content Intent")]
)
async def test_a_start_that_discord_refuses_says_what_to_do(discord, bot, fault, advice):
    discord.gateway.content_intent = fault != "intent"
    bot.environment["DISCORD_TOKEN"] = "mistyped.token" if fault == "token" else TOKEN
    await bot.start()
    assert await bot.finished() == 1
    assert advice in bot.output.splitlines()[-1]
    assert "Traceback" not in bot.output
    assert bot.environment["DISCORD_TOKEN"] not in bot.output


async def doctor(bot):
    bot.output = ""
    await bot.start("doctor", "--json")
    code, report = await bot.finished(), json.loads(bot.output)
    assert code == (not report["ok"])
    return {check["name"]: check["detail"] for check in report["checks"] if not check["ok"]}, report["invite"]


async def test_doctor(discord, bot):
    backend = discord.backend
    for number in range(200):  # a full page
        backend.create_guild(f"Server {number}")
    strict = backend.create_guild("Strict")
    assert await doctor(bot) == ({}, invite_link(backend.application_id))

    discord.gateway.content_intent = False
    for role in strict.roles.values():
        role.permissions = NEEDED.value & ~type(NEEDED).embed_links.flag
    faults, _ = await doctor(bot)
    assert faults.keys() == {"intent", "permissions"}
    assert "'Strict' lacks Embed Links" in faults["permissions"]
    assert "History" not in faults["permissions"]

    for role in strict.roles.values():
        role.permissions = NEEDED.value & ~type(NEEDED).read_message_history.flag
    faults, invite = await doctor(bot)
    assert "'Strict' lacks Read Message History" in faults["permissions"]
    assert "while the bot is down cannot be read back" in faults["permissions"]
    [asked] = parse_qs(urlsplit(invite).query)["permissions"]
    assert int(asked) & 1 << 16  # Read Message History

    bot.environment["DISCORD_TOKEN"] = "mistyped.token"
    faults, invite = await doctor(bot)
    assert (list(faults), invite) == (["token"], None)


def time_given_after_the_first_deadline(stored):
    start = next(at for at, event in enumerate(stored.log) if isinstance(event, Phase))
    day = takewhile(lambda event: not isinstance(event, Phase), stored.log[start + 1 :])
    late = [event for event in day if isinstance(event, Deadline) and event.t > stored.log[start].ends]
    return max((event.ends - event.t for event in late), default=0)


async def test_two_shards_and_an_outage_across_a_deadline(discord, bot):
    discord.gateway.shards = 2
    await bot.connect()
    plan = Plan("mafia", 5, False, {"day": "60", "agents": "off"}, line_seconds=3, vote_seconds=5)
    async with playing(discord, plan) as (_, party):
        await until(party.live, "the first day")
        async with discord.gateway.down():
            await asyncio.sleep(70 / discord.speed)
        await until(lambda: (live := party.live()) is None or "Day 1" not in live.title, "the day to end")
    [stored] = (await stored_games(bot.database, [party])).values()
    assert time_given_after_the_first_deadline(stored) >= 29
    assert len(party.receipts[0].votes) >= 5
    assert discord.gateway.resumed == 2


async def test_a_machine_that_sleeps_across_a_deadline_gives_fair_time(discord, bot):
    await bot.connect()
    async with playing(discord, Plan("mafia", 5, False, {"day": "60"}, idle=True, hints=0)) as (
        client,
        party,
    ):
        await until(lambda: all(any(dm.title for dm in client.dms(it)) for it in party.users), "the cards")
        await asyncio.sleep(10 / discord.speed)  # for the bot to hear that they are out
        bot.process.send_signal(signal.SIGSTOP)
        await asyncio.sleep(85 / discord.speed)
        bot.process.send_signal(signal.SIGCONT)
        await until(lambda: (live := party.live()) and "Night" in live.title, "the night")
    [stored] = (await stored_games(bot.database, [party])).values()
    assert time_given_after_the_first_deadline(stored) >= 29


HOST_BOT = """
import os, pathlib, discord
from discord.ext import commands

assert discord.http.Route.BASE.startswith("http://127.0.0.1:")
print("bot.py runs")
bot = commands.Bot("!", intents=discord.Intents(guilds=True, messages=True, message_content=True))

@bot.event
async def setup_hook():
    await bot.load_extension("tipoff")
    await bot.tree.sync()

@bot.command()
async def unload(context):
    await bot.unload_extension("tipoff")
    print("unloaded, leaving", bot.tree.get_commands(), dict(bot.cogs), flush=True)

@bot.command()
async def load(context):
    await bot.load_extension("tipoff")

bot.run(os.environ["DISCORD_TOKEN"], root_logger=True)
"""


async def test_as_a_guest_in_an_unguarded_bot_py(discord, bot, tmp_path):
    (tmp_path / "bot.py").write_text(HOST_BOT)
    bot.environment["TIPOFF_DETECTOR"] = "pu-lie"
    await bot.connect(script="bot.py")
    async with playing(discord) as (client, party):
        await until(lambda: lines(party) and "detector is ready" in bot.output, "play, and the worker")
        [worker] = bot.workers()
        client.type(party.users[0], party.channel, "!unload")
        await until(lambda: "unloaded" in bot.output, "the unload")
        assert "leaving [] {}" in bot.output
        assert not worker.is_running()

        before = lines(party)
        client.type(party.users[0], party.channel, "!load")
        await until(lambda: lines(party) > before and bot.output.count("detector is ready") == 2, "more play")
    assert bot.output.count("bot.py runs") == 1
    assert bot.output.count("Traceback") == bot.output.count("errors.CommandNotFound")  # /say, while unloaded

    bot.process.send_signal(signal.SIGKILL)
    await bot.finished()  # which waits for the worker too: it must not outlive the bot


@pytest.mark.parametrize("options", [[], ["--port", "not-a-port"]])
def test_the_harness_starts_no_bot_without_a_loopback_port(options):
    command = [sys.executable, "-m", launch.__name__, *options, "--", "--help"]
    result = subprocess.run(
        command, env=os.environ | {"PYTHONPATH": str(ROOT)}, capture_output=True, text=True, timeout=60
    )
    assert result.returncode == 2
    assert "--port" in result.stderr
