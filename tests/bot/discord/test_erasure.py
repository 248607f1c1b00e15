"""`/tipoff erase` and `/tipoff data`, as the exports and the file on disk show them."""

import json

import pytest

from games.engine.events import Hint, Say
from tests.bot.store.disk import on_disk

from .harness import text

GONE = "[erased]"


async def stop(server):
    await server.wait(2)
    await server.command("Ana", "stop")
    await server.wait(2)


async def erase(server, name):
    confirm = await server.command(name, "tipoff erase")
    assert "erased from one game" in text(await server.press(name, "Erase my data", confirm))


async def exported_lines(server):
    return [(it.player, it.text) for it in (await server.exported()).events if isinstance(it, Say)]


@pytest.mark.parametrize(
    ("name", "ordinary", "reference", "left"),
    [
        ("Not The Mafia", "I am not the mafia", "so Not The Mafia lied", "so [erased] lied"),
        ("I", "I think I know", "@I speak up", "@[erased] speak up"),
        ("The Rock", "the plan is rock solid", "vote Rock", "vote [erased]"),
        ("Sam", "Sam 2 said the same", "Sam is quiet", "[erased] is quiet"),
    ],
)
async def test_other_peoples_lines_lose_only_what_referred_to_them(
    server, kind, name, ordinary, reference, left
):
    await server.play(["Ana", name, "Sam 2", "Di"], kind)
    for speaker, line in ((name, "my own words"), ("Ana", ordinary), ("Sam 2", reference)):
        await server.command(speaker, "say", line=line)
    await stop(server)
    await erase(server, name)
    assert await exported_lines(server) == [("Erased", GONE), ("Ana", ordinary), ("Sam 2", left)]


@pytest.mark.parametrize(
    ("name", "line"), [("田中太郎", "{}さんが怪しい"), ("김민수", "{}가 마피아야"), ("Zephyrine", "_{}_")]
)
async def test_a_name_goes_from_inside_unspaced_scripts_and_markdown(server, home, name, line):
    await server.play(["Ana", name, "Cy", "Di"], hints=["Cy"])
    await server["Ana"].send(server.channel, line.format(name))
    await server.wait(60)
    await stop(server)
    assert name.encode() in on_disk(home)
    await erase(server, name)
    assert await exported_lines(server) == [("Ana", line.format(GONE))]
    assert name.encode() not in on_disk(home)


async def test_an_onlooker_takes_nothing_from_the_table(server, home):
    await server.play(5)
    await server.command("Good Will", "join")
    await server.command("Ana", "say", line="Good, I will show good will. Will is sus")
    await stop(server)
    before = await server.download("Ana")
    await erase(server, "Good Will")
    assert await server.download("Ana") == before
    assert server["Good Will"].id.to_bytes(8, "big") not in on_disk(home)


@pytest.mark.parametrize("who", ["Dinah", "Zedekiah"])
async def test_each_holder_of_a_seat_downloads_and_erases_only_their_own_lines(server, home, who):
    said = {"Dinah": "before the handover", "Zedekiah": "after the handover"}
    await server.play(["Ana", "Bo", "Cy", "Dinah", "Ed"], deceivers=["Bo"])
    await server.command("Zedekiah", "join")
    await server.command("Dinah", "say", line=said["Dinah"])
    while not server.table.find(server["Zedekiah"].id):  # Dinah falls idle
        assert server.game.phase_number < 9
        if server.game.phase == "day":
            for name in ("Ana", "Bo", "Cy", "Ed"):
                await server.vote(name, "nobody")
        else:
            await server.at_night("Bo", "Nobody")
        await server.next_phase()
    await server.next_phase()
    await server["Zedekiah"].send(server.channel, said["Zedekiah"])
    await stop(server)
    [file] = (await server.command(who, "tipoff data")).attachments
    [game] = json.loads(await file.read())["games"]
    assert [event["text"] for event in game["events"] if "text" in event] == [said[who]]
    assert [event["role"] for event in game["events"] if event["type"] == "role"] == ["bystander"]

    await erase(server, who)
    seat = "Erased" if who == "Dinah" else "Dinah"
    assert await exported_lines(server) == [(seat, GONE if by == who else line) for by, line in said.items()]
    assert [trace for trace in (who, said[who]) if trace.encode() in on_disk(home)] == []


async def test_hints_keep_every_reason_that_does_not_quote_them(server, home):
    async def reasons():
        hints = [event for event in (await server.exported()).events if isinstance(event, Hint)]
        return [reason for hint in hints for suspect in hint.suspects for reason in suspect.reasons]

    await server.play(["Ana", "Zephyrine", "Cy", "Di", "Ed"], hints=["Ana", "Ed"])
    await server.command("Zephyrine", "say", line="quixotic")  # a player's only line is quoted
    for name in ("Ana", "Cy", "Di", "Ed"):
        await server.command(
            name, "say", line=f"good morning to all of you, and may the best of us win, {name}"
        )
    await server.press("Ana", "Hint")
    await server.vote("Cy", "Zephyrine")
    await server.vote("Di", "Zephyrine")
    await server.wait(120)
    await stop(server)
    before = await reasons()
    kept = [reason for reason in before if "quixotic" not in reason]
    assert len(kept) < len(before)
    assert any("Zephyrine" in reason for reason in kept)

    await erase(server, "Zephyrine")
    assert await reasons() == [reason.replace("Zephyrine", "Erased") for reason in kept]
    assert b"quixotic" not in on_disk(home)
