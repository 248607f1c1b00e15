"""The language models in live games, through the real worker process."""

import shutil
from itertools import cycle

import pytest
from msgspec.structs import replace

from detectors import catalog
from games.engine.events import Hint

from .harness import options, text

READERS = [name for name in catalog.names() if catalog.load(name).reads_lines]


async def talk(server):
    await server.command("Ana", "ask", player="Bo", question="where were you last night?")
    await server.wait(2)
    await server.fill(
        "Bo", await server.press("Bo", "Answer (Bo)", server.posts()[-1]), "Asleep, I promise. Trust me."
    )
    await server["Cy"].send(server.channel, "I think Bo is lying to us")
    await server["Di"].send(server.channel, "hmm, no idea who it is")


async def test_every_detector_makes_the_hints_of_a_live_game(server):
    server.staff("boss", manage_guild=True)
    assert set(READERS) >= {"standard", "utterance", "generative", "pu-lie", "csn"}
    for name, kind in zip(READERS, cycle(("mafia", "pirate"))):
        await server.command("boss", "tipoff settings", detector=name)
        await server.play(5, kind)
        await talk(server)
        await server.press("Ed", "Hint")
        await server.command("Ana", "stop")
        record = await server.exported()
        [shown] = [event for event in record.events if isinstance(event, Hint)]
        expected = catalog.rank(replace(record, viewer="Ed"), name).suspects
        assert {s.player: s.p for s in shown.suspects} == pytest.approx(
            {s.player: s.p for s in expected}, abs=2e-3
        )


async def test_a_detector_whose_model_cannot_load_leaves_the_team_model(running, tmp_path, caplog):
    weights = shutil.copytree(catalog.WEIGHTS, tmp_path / "weights")
    (weights / "pu-lie.safetensors").unlink()
    async with running(detector="pu-lie", weights=weights) as server:
        await server.play(5)
        await talk(server)
        await server.press("Ed", "Hint")
        expected = catalog.rank(replace(server.game.record(), viewer="Ed")).suspects
        assert [s.player for s in server.game.log[-1].suspects] == [s.player for s in expected]
    assert "pu-lie detector is unavailable" in caplog.text


async def test_marked_lies_reach_the_recap_and_the_exports(server):
    await server.play(5, deceivers=["Bo"])
    for number in range(27):
        await server["Bo"].send(server.channel, f"I am on your side, reason {number}")
    await server["Bo"].send(server.channel, "im the doctor")
    await server.vote_out("Bo")
    await server.restart()
    assert "Nobody has marked" in text(await server.press("Zed", "Recap"))
    assert "said nothing" in text(await server.press("Cy", "Mark my lies"))
    await server.pick("Bo", await server.press("Bo", "Mark my lies"), "I am on your side, reason 3")
    page = await server.press("Bo", "More lines", await server.press("Bo", "Mark my lies"))
    await server.pick("Bo", page, *options(page)[1])

    record = await server.exported()
    assert record.events[-2].lies == (4, 26, 27, 28)
    recap = text(await server.press("Ana", "Recap"))
    assert "**Bo** was a mafioso.\n❌ Claimed to be a doctor. “im the doctor”" in recap
    assert "owned up to 4 lies" in recap
    assert "**Bo:** I am on your side, reason 26" in recap
    assert (await server.download("Ana", format="csv")).decode().count(",True,everyone") == 4
