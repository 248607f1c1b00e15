"""A machine with no build of torch, transformers or onnxruntime."""

import json
import os
from pathlib import Path

import pytest

from benchmarks.loopback.audit import stored_games
from benchmarks.loopback.party import Plan
from benchmarks.loopback.process import until
from games.engine.events import Hint

from .games import playing

GAME = Path(__file__).parents[2] / "formats" / "1" / "mafia-1.jsonl"
CURE = 'pip install ".[models]"'
# Python runs this in the bot and in each of its workers.
UNINSTALL = """
import sys
from importlib.machinery import PathFinder

class Without(PathFinder):
    @classmethod
    def find_spec(cls, name, *rest):
        return None if name in ("torch", "transformers", "onnxruntime") else super().find_spec(name, *rest)

sys.meta_path[sys.meta_path.index(PathFinder)] = Without
"""


@pytest.fixture
def bot(bot, tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / "sitecustomize.py").write_text(UNINSTALL)
    bot.environment["PYTHONPATH"] += f"{os.pathsep}{tmp_path / 'site'}"
    return bot


async def run(bot, *words):
    bot.output = ""
    await bot.start(*map(str, words))
    return await bot.finished(), bot.output


@pytest.mark.parametrize(
    ("words", "package"),
    [
        (["rank", GAME, "--detector", "pu-lie"], "onnxruntime"),
        (["rank", GAME, "--detector", "generative"], "torch"),
        (["train", "standard", "--games", GAME.parent, "--out", "weights"], "torch"),
    ],
)
async def test_a_command_that_needs_one_names_the_cure(bot, words, package):
    code, output = await run(bot, *words)
    assert (code, "Traceback" in output) == (1, False)
    assert f"needs {package}" in output.splitlines()[-1]
    assert CURE in output


async def test_doctor_says_what_is_missing_and_fails_only_for_a_detector_that_needs_it(bot):
    code, output = await run(bot, "doctor")
    assert (code, "need onnxruntime or torch or transformers cannot run" in output) == (0, True)
    bot.environment["TIPOFF_DETECTOR"] = "csn"
    code, output = await run(bot, "doctor", "--json")
    [fault] = (check for check in json.loads(output)["checks"] if not check["ok"])
    assert (code, fault["name"], CURE in fault["detail"]) == (1, "detector", True)


async def test_a_game_has_its_hints_its_ending_and_its_replay(discord, bot):
    bot.environment["TIPOFF_DETECTOR"] = "standard"
    await bot.connect()
    plan = Plan("pirate", 4, False, {"talk": "30", "vote": "15", "agents": "off"}, line_seconds=3, hints=1)
    async with playing(discord, plan) as (_, party):
        await until(lambda: party.receipts and party.receipts[0].typed, "some play")
        await until(lambda: bot.games_in_play() == 0, "the ending")
    [stored] = (await stored_games(bot.database, [party])).values()
    await until(lambda: CURE in bot.output, "the cure to be logged")
    await bot.kill()
    assert stored.replay().end.winner in ("villagers", "pirate")
    assert any(isinstance(event, Hint) for event in stored.log)
    assert "Traceback" not in bot.output
    assert await run(bot, "export", stored.id, "--format", "html") == (0, "Games written to exports: 1\n")
