"""Claims by command and in chat, and the board that shows them."""

import pytest

from .harness import components, options, text


async def day_one(server):
    await server.play(7, deceivers=["Bo", "Cy"], setup="2 mafiosi, detective, tracker", rules=["Day first"])


async def test_a_claim_by_command_is_announced_and_stands_on_the_board(server):
    await day_one(server)
    await server.command("Bo", "claim", role="seer", player="di", result="guilty")
    await server.command("Cy", "claim", role="tracker", player="Ed", result="visited", seen="flo, Gus")
    await server.command("Cy", "claim", player="Ana", result="Visited")
    assert "**Bo** claims to be **a detective**." in server.public()
    await server.restart()
    board = text(await server.command("Zed", "status"))
    assert "**Bo** claims detective\n↳ 🔍 **Di** looks like **mafia**." in board
    assert "**Ed** visited **Flo, Gus**.\n↳ 👣 **Ana** visited **nobody**." in board


async def test_a_typed_claim_is_quoted_and_only_its_writer_can_withdraw_it(server):
    await day_one(server)
    await server["Di"].send(server.channel, "im the cop, i checked Bo and he is mafia")
    await server.command("Di", "claim", player="Ed", result="does not look like mafia")
    theirs, status = await server.command("Ed", "status"), await server.command("Di", "status")
    assert "**Di** claims detective · “im the cop, i checked Bo and he is mafia”" in text(theirs)
    assert len(components(status)) == len(components(theirs)) + 1
    assert list(options(status, -1)[1])[1:] == ["Withdraw my report on Bo", "Withdraw my report on Ed"]
    await server.pick("Di", status, "Withdraw my report on Bo", index=-1)
    status = await server.command("Di", "status")
    assert ("**Bo** looks" in text(status), "**Ed** does **not**" in text(status)) == (False, True)
    await server.pick("Di", status, "Withdraw all that I claimed", index=-1)
    assert "Claims" not in text(await server.command("Ed", "status"))


async def test_the_board_holds_no_whisper_and_shows_what_the_dead_were(server):
    await day_one(server)
    await server.command("Bo", "claim", role="doctor")
    await server.vote_out("Bo")
    await server["Cy"].send_dm("I am the detective")
    board = text(await server.command("Ana", "status"))
    assert ("**Bo** claims doctor, and was a mafioso" in board, "**Cy** claims" in board) == (True, False)
    assert "only while everyone can talk" in text(await server.command("Cy", "claim", role="cop"))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({}, "Name a role"),
        ({"role": "dctor"}, "Did you mean doctor"),
        ({"player": "Bo"}, "needs both"),
        ({"player": "Bo", "result": "purple"}, "do not know that result"),
    ],
)
async def test_a_faulty_claim_is_explained(server, arguments, cause):
    await day_one(server)
    assert cause in text(await server.command("Ana", "claim", **arguments))
    assert "📣" not in server.public()


async def test_every_result_that_is_offered_can_be_claimed(server):
    await day_one(server)
    for offered in await server["Ana"].autocomplete(server.channel, "mafia claim", "result", ""):
        assert "has been told" in text(
            await server.command("Ana", "claim", player="Bo", result=offered["name"])
        )


async def test_where_agents_hide_a_claim_by_command_is_an_ordinary_line_as_theirs_are(server):
    await server.play(3, masked=True, seats=6, setup="sleuth")
    ana, bo = server.player("Ana"), server.player("Bo")
    await server.command("Ana", "claim", role="cop", player=bo, result="guilty")
    await server.wait(2)
    assert f"**{ana}:** My role is detective. I checked {bo}: mafia." in server.public()
    status = await server.command("Ana", "status")
    assert f"**{ana}** claims detective" in text(status)
    await server.pick("Ana", status, "Withdraw all that I claimed", index=-1)
    await server.wait(2)
    assert f"**{ana}** claims" not in text(await server.command("Ana", "status"))
    assert "📣" not in server.public()
