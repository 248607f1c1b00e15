"""Names as people type them, and as they are shown."""

from .harness import options, text

ID = "<@123456789012345678>"


async def test_a_command_finds_a_name_as_chat_would(server, kind):
    await server.play(["Ana", "xX_Bob_Xx", "big tony", "José", ID, "Zoë"], kind)
    if kind == "pirate":
        await server.next_phase()
    typed = {
        "bob": "xX_Bob_Xx",
        "tony": "big tony",
        "jose": "José",
        ID: ID,
        "Zoe\u0308": "Zoë",
        "@JOSÉ": "José",
    }
    for word, player in typed.items():
        await server.vote("Ana", word)
        assert server.game.votes["Ana"] == player
    offered = await server["Ana"].autocomplete(server.channel, f"{kind} vote", "player", "jose")
    assert offered[0]["value"] == "José"
    assert "cannot tell" in text(await server.vote("Ana", "Quentin"))


async def test_a_name_that_fits_two_is_asked_about(server):
    await server.play(["Ana", "Tony Hill", "Tony Park", "Di"])
    menu = await server.vote("Ana", "tony")
    assert (list(options(menu)[1]), server.game.votes) == (["Tony Hill", "Tony Park", "Nobody"], {})
    await server.pick("Ana", menu, "Tony Park")
    assert server.game.votes == {"Ana": "Tony Park"}
    assert "Tony Hill, Tony Park" in text(await server.command("Ana", "ask", player="tony", question="well?"))


async def test_names_that_look_like_other_entries_are_told_apart(server):
    await server.play(["Bo", "Ana", "\u0410na", "Nobody"])
    assert list(options(await server.command("Bo", "vote"))[1]) == [
        "Ana",
        "\u0410na 2",
        "Nobody (player)",
        "Nobody",
    ]
    await server.vote("Bo", "Nobody (player)")
    assert server.game.votes == {"Bo": "Nobody (player)"}
    await server.vote("Bo", "Nobody")
    assert server.game.votes == {"Bo": None}


async def test_twenty_names_of_markdown_are_all_listed(server):
    await server.play(
        [f"{number:032b}".replace("0", "*").replace("1", "_") for number in range(20)], rules=["Day first"]
    )
    players = server.game.players
    for voter, target in zip(players, (*players[1:], players[0]), strict=True):
        await server.vote(server.name_of(voter), target)
    await server.wait(4)
    for shown in (server.live(), await server.command(server.name_of(players[0]), "status")):
        plain = text(shown).replace("\\", "")
        assert plain.count("🗳️") == 20
        assert f"**Alive (20):** {', '.join(players)}" in plain


async def test_private_talk_that_does_not_fit_under_my_role_comes_as_a_file(server):
    await server.play(7, deceivers=["Bo", "Cy"])
    server.close_dms("Bo")
    for number in range(15):
        await server["Cy"].send_dm(f"plan {number:02} " + "x" * 390)
    card = await server.press("Bo", "My role")
    assert ("plan 14" in text(card), "plan 00" in text(card)) == (True, False)
    assert (await card.attachments[0].read()).count(b"plan") == 15
