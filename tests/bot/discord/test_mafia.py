import csv
import io
import json

import discord

from games.engine.events import Say

from .harness import NAMES, Server, labels, options, text

MAFIA = ("Bo", "Cy")


async def test_a_whole_game_from_lobby_to_export(server, tipoff, tmp_path):
    await server.lobby(7)
    assert "Players (7 of 20)" in text(await server.command("Ana", "status"))
    assert "Only the host" in text(await server.press("Bo", "Begin"))
    server.dice.deceivers = MAFIA
    await server.press("Ana", "Begin")

    assert "Night 1" in text(server.live())
    assert "With you in the mafia: **Cy**" in server.private("Bo")
    assert "You are **a bystander**" in server.private("Di")
    await server["Bo"].send_dm("let's take Gus")
    await server.pick("Cy", server.dms("Cy")[-2], "Gus")
    assert "**Bo:** let's take Gus" in server.private("Cy")
    assert "**Cy** chooses **Gus**" in server.private("Bo")
    assert "take Gus" not in server.public() + server.private("Di")

    await server.next_phase()
    assert "**Gus** was eliminated in the night. They were **a bystander**" in server.public()
    await server["Di"].send(server.channel, f"{server['Bo'].mention} is too quiet")
    await server.pick_vote("Di", "Ed")
    await server.vote("Di", "bo")
    await server.wait(4)
    assert "**Bo 1** · Di" in text(server.live())
    await server.vote_out("Bo")
    await server.at_night("Cy", "Flo")
    await server.next_phase()
    await server.vote_out("Cy")

    ending = text(server.live())
    assert "The bystanders win" in ending
    assert all(f"**{name}** was" in ending for name in NAMES[:7])
    [picture] = server.live().attachments
    assert (await picture.read()).startswith(b"\x89PNG")
    [page] = (await server.press("Gus", "Replay")).attachments
    assert b"is too quiet" in await page.read()
    data = await server.download("Gus")
    assert not any(str(person.id).encode() in data for person in server.people.values())
    rows = [json.loads(line) for line in data.splitlines()]
    assert (rows[0]["source"], rows[0]["roles"]["Bo"], rows[-1]["winner"]) == (
        "discord",
        "mafioso",
        "bystanders",
    )
    assert [(row["text"], row.get("audience")) for row in rows if row["type"] == "say"] == [
        ("let's take Gus", ["Bo", "Cy"]),
        ("@Bo is too quiet", None),
    ]
    (tmp_path / "game.jsonl").write_bytes(data)
    code, out, _ = tipoff("rank", "game.jsonl", "--at", 100, "--json")
    assert code == 0
    assert round(sum(suspect["p"] for suspect in json.loads(out)["suspects"]), 6) == 2
    assert "Cy is voted out" in (await server.download("Ana", format="text")).decode()
    table = list(
        csv.DictReader(io.StringIO((await server.download("Ana", format="csv")).decode("utf-8-sig")))
    )
    assert [row["role"] for row in table if row["type"] == "say"] == ["mafioso", "bystander"]


async def test_a_small_table_starts_with_a_day_of_the_hosts_length(server):
    await server.play(5, day="40", night="20s")
    assert "Day 1" in text(server.live())
    await server.wait(39)
    assert "Day 1" in text(server.live())
    await server.wait(2)
    assert "Night 1" in text(server.live())
    await server.wait(20)
    assert "Day 2" in text(server.live())


async def test_too_few_players_without_agents(server):
    await server.lobby(3, agents="off")
    assert "4 to 20 players, not 3" in text(await server.press("Ana", "Begin"))
    await server.command("Di", "join")
    await server.press("Ana", "Begin")
    assert len(server.game.players) == 4


async def test_a_full_table_fits_discords_limits(server):
    names = [f"{name}{'_*' * 14}" for name in NAMES]
    await server.play(names, hints=names[:1])
    assert "standing by" in text(await server.command("Late", "join"))
    await server.next_phase()
    for name in names[1:]:
        await server.vote(name, names[0])
    await server.wait(60)
    assert text(server.live()).count("\\*") == 14 * 40
    assert len(options(await server.command(names[0], "vote"))[1]) == 20
    assert server.hints(names[0])


async def test_the_live_message_is_reposted_when_it_scrolls_away_or_is_deleted(server):
    await server.play(5)
    first = server.live()
    for number in range(8):
        await server["Ana"].send(server.channel, f"line {number}")
    assert server.channel.last_message.id == server.live().id != first.id
    assert [message.id for message in server.posts() if message.embeds] == [server.live().id]
    await server.staff("mod", manage_messages=True).delete(server.live())
    assert labels(server.live())[:2] == ["My role", "Hint"]


async def test_a_live_message_that_an_archived_thread_has_frozen_is_reposted(server):
    await server.play(5)
    first = server.live()
    for method in ("PATCH", "DELETE"):
        server.env.inject_error(
            method, f"/channels/*/messages/{first.id}", status=400, code=50083, times=None
        )
    await server.vote("Ana", "Bo")
    await server.wait(5)
    assert server.live().id != first.id
    assert "**Bo 1**" in text(server.live())


async def test_games_run_side_by_side_and_in_threads(server):
    other = Server(server.env, server.dice, "Other")
    thread = server.env.backend.create_thread(other.channel.id, "game", other["Kit"].id)
    other.channel = next(found for found in other.channel.threads if found.id == thread.id)
    await server.play(4, deceivers=["Bo"])
    await other.play(NAMES[10:14], deceivers=["Lou"])
    assert "has a game already" in text(await server.command("Zed", "start"))
    await other["Kit"].send(other.channel, "only here")
    await other.vote_out("Lou")
    assert "bystanders win" in text(other.live())
    assert server.game.lines == []
    assert server.game.end is None


async def test_who_may_export_and_stop(server):
    other = Server(server.env, server.dice, "Other")
    await server.play(4)
    assert "Only the host" in text(await server.command("Bo", "stop"))
    server.staff("boss", manage_guild=True)
    await server.command("boss", "stop")
    assert await server.download("boss") == await server.download("Bo")
    assert "Only that game's players" in text(await server.command("Zed", "export", game=server.table.id))
    other.staff("boss", manage_guild=True)
    assert "no such game" in text(await other.command("boss", "export", game=server.table.id))
    assert "no finished game" in text(await other.command("boss", "export"))


async def test_a_missing_permission_is_named(server):
    denied = discord.PermissionOverwrite(embed_links=False)
    server.channel = server.guild.create_text_channel("bare", overwrites={server.guild.me: denied})
    assert "**Embed Links**" in text(await server.command("Ana", "start"))
    assert server.host.tables == []


async def test_questions_get_an_answer_button_and_replies_pair_up(server, kind):
    await server.play(4, kind)
    await server.command("Ana", "ask", player="Bo", question="why so quiet?")
    await server.wait(2)
    question = server.posts()[-1]
    assert text(question) == "**Ana:** Bo, why so quiet?"
    assert "is for **Bo**" in text(await server.press("Cy", "Answer (Bo)", question))
    await server.fill("Bo", await server.press("Bo", "Answer (Bo)", question), "just reading")
    typed = await server["Cy"].send(server.channel, "reading what?")
    server.env.backend.edit_role(
        server.guild.id, server.guild.id, {"permissions": discord.Permissions.all_channel().value}
    )
    await server["Bo"].send(server.channel, "your lies", reply_to=typed)
    lines = [(e.id, e.act, e.target, e.reply_to) for e in server.game.log if isinstance(e, Say)]
    assert lines == [(1, "ask", "Bo", None), (2, None, None, 1), (3, None, None, None), (4, None, None, 3)]


async def test_help_needs_no_game(server, kind):
    assert f"/{kind} start opens a lobby" in text(await server.command("Ana", f"{kind} help"))
    assert "no game here" in text(await server.command("Ana", f"{kind} status"))
