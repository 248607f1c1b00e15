"""A short run of `python -m benchmarks.faults`, and proof that its audit can fail."""

import logging
from dataclasses import replace

from benchmarks import faults
from benchmarks.loopback.audit import audit, stored_games
from benchmarks.loopback.client import Client
from benchmarks.loopback.party import Party
from benchmarks.loopback.process import until
from games.engine.events import Phase, Vote
from tipoff.failures import log_failure

PIRATE = faults.PLANS[2]


async def test_games_survive_every_kind_of_fault(tmp_path):
    strikes = ["kill", "429", "kill", "5xx", "gateway", "full-disk", "kill", "locked-disk"]
    result = await faults.run(strikes, tmp_path, seed=1, plans=faults.PLANS[:4])
    assert {key: result[key] for key in faults.INVARIANTS if result[key]} == {}
    assert result["acknowledged"] > 40
    assert "Traceback" not in (tmp_path / "bot.log").read_text("utf-8")


async def test_the_audit_notices_each_kind_of_damage(discord, bot):
    client = Client(discord)
    party = Party(client, replace(PIRATE, options={**PIRATE.options, "agents": "off"}), 1)
    await bot.connect()
    await party.play()
    await until(lambda: not bot.games_in_play(), "the game to retire")
    [(number, game)] = (await stored_games(bot.database, [party])).items()

    def broken(stored):
        return {key for key, found in vars(audit(client, [party], {number: stored})).items() if found}

    assert broken(game) == set()
    assert broken(replace(game, log=[e for e in game.log if not isinstance(e, Vote)])) == {"lost"}
    at = max(index for index, event in enumerate(game.log) if isinstance(event, Phase))
    assert "phases_twice" in broken(replace(game, log=game.log[: at + 1] + game.log[at:]))
    assert broken(replace(game, log=game.log[:-1])) == {"unfinished"}
    posts = client.history[party.channel]
    posts.append(next(post for post in posts if party.receipts[0].lines[0][1] in post.text))
    assert broken(game) == {"doubled"}


def test_an_unexpected_error_is_logged_without_its_message(caplog):
    roles, secret = {}, "Bo is a mafioso"
    try:
        roles[secret]
    except KeyError as error:
        log_failure(logging.getLogger("tipoff"), "Game 1 failed", error)
    assert "KeyError" in caplog.text
    assert "roles[secret]" in caplog.text
    assert secret not in caplog.text
