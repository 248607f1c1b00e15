import asyncio
import gc
import json
import weakref

import pytest

from games.engine.events import Say
from tests.bot.store.disk import on_disk
from tipoff.store.privacy import rewriting
from tipoff.store.servers import ServerSettings

from .harness import Server, answer, text

DAY = 86400
SECRET = "my quite unmistakable sentence"


async def finished_game(server, names, **settings):
    await server.play(names, hints=names[:1], **settings)
    await server.command(names[1], "say", line=f"{SECRET}, and {server.player(names[2])} is mafia")
    await server.command(names[0], "say", line=f"I trust {names[1].lower()}, yes {names[1].split()[0]}")
    await server.wait(60)
    await server.command(names[0], "stop")
    await server.wait(2)
    return server.table.id


async def test_the_lobby_says_what_is_logged_and_the_file_is_private(server, home):
    await server.lobby(1)
    assert "are logged" in text(server.live())
    assert "**180 days**" in text(await server.command("Ana", "tipoff privacy"))
    assert {file.stat().st_mode & 0o777 for file in home.glob("tipoff.db*")} == {0o600}


async def test_a_person_can_download_and_erase_their_data(server, home):
    who = "Zephyrine Quill"
    names = ["Ana", who, "Cy", "Di"]
    games = [await finished_game(server, names, masked=masked, seats=4) for masked in (False, True) * 3]
    await server.command(who, "notify")
    await server.command(who, "tipoff report", problem=SECRET)
    [file] = answer(await server[who].user.slash("tipoff data")).attachments
    copy = json.loads(await file.read())
    assert [game["game"] for game in copy["games"]] == games
    assert SECRET in json.dumps(copy["games"][0])
    assert "I trust" not in json.dumps([e for e in copy["games"][0]["events"] if e["type"] == "say"])
    traces = [SECRET.encode(), b"Zephyrine", b"zephyrine", b"quill", server[who].id.to_bytes(8, "big")]
    assert all(trace in on_disk(home) for trace in traces)

    confirm = await server.command(who, "tipoff erase")
    assert "erased from 6 games" in text(await server.press(who, "Erase my data", confirm))
    assert [trace for trace in traces if trace in on_disk(home)] == []
    readable = (await server.download("Ana", game=games[0], format="text")).decode()
    assert "Erased: [erased]" in readable
    assert "Ana: I trust [erased], yes [erased]" in readable
    assert [type(event) for event in (await server.exported()).events].count(Say) == 2


async def test_erasing_leaves_a_running_game_alone_and_a_copy_holds_none_of_its_secrets(server):
    await server.play(7, deceivers=["Bo", "Cy"])
    [file] = (await server.command("Bo", "tipoff data")).attachments
    assert b"mafioso" not in await file.read()
    confirm = await server.command("Bo", "tipoff erase")
    assert "One game is not over" in text(await server.press("Bo", "Erase my data", confirm))
    assert "mafioso" in text(await server.press("Bo", "My role"))


async def test_old_games_expire_and_so_does_a_server_that_removed_the_bot(server, home):
    brief, gone = (Server(server.env, server.dice, name) for name in ("Brief", "Gone"))
    names = ["Ana", "Bo", "Cy", "Di"]
    games = [await finished_game(place, names) for place in (server, brief, gone)]
    brief.staff("boss", manage_guild=True)
    await brief.command("boss", "tipoff settings", retention=7)
    server.env.backend.remove_guild(gone.guild.id)
    await server.wait(3600)
    kept = []
    for days in (6, 2, 23, 148, 2):
        await server.restart(down_for=days * DAY)
        kept.append([await server.host.archive.load(game) is not None for game in games])
        server.table = None
    assert kept == [[True] * 3, [True, False, True], [True, False, False], [True, False, False], [False] * 3]
    assert SECRET.encode() not in on_disk(home)


# Where /tipoff data shows what each table holds of a person.
IN_THE_COPY = {
    "holders": "games",
    "onlookers": "games",
    "results": "results",
    "standings": "ratings",
    "pings": "pings",
    "reports": "reports",
    "preferences": "preferences",
    "schedules": "weekly_games",
}


async def rows_by_table(server, column, value):
    """Of every table that has `column`, as the schema gives them, so that a new table cannot be missed."""
    query = server.host.archive.database.query
    tables = await query(
        "SELECT it.name FROM sqlite_schema AS it, pragma_table_info(it.name) AS columns"
        " WHERE it.type = 'table' AND columns.name = ?",
        column,
    )
    return {it: len(await query(f"SELECT 1 FROM {it} WHERE {column} = ?", value)) for (it,) in tables}


async def fill_every_table(server):
    """Zed does all that a person can do."""
    server.staff("boss", manage_guild=True)
    await server.command("boss", "tipoff season start")
    await server.command("boss", "setups", setup="sleuth", save_as="Friday")
    for names in (["Ana", "Bo", "Cy", "Zed"], ["Ana", "Bo", "Cy", "Di"]):
        await server.command("Ana", "leaderboard")  # which rates the first, while the second is left waiting
        await server.play(names, deceivers=["Ana"])
        if "Zed" not in names:
            await server.command("Zed", "watch")
        await server.vote_out("Ana")
    await server.command("Zed", "start", at="friday 20:00", zone="Europe/Berlin", weekly=True)
    await server.wait(2)
    [sign_up] = server.host.tables
    await server.host.lobbies.postpone(sign_up, sign_up.record.starts + 60)  # of which he is told
    await server.command("Zed", "notify")
    await server.command("Zed", "tipoff report", problem=SECRET)
    server.table = None


async def test_the_copy_and_the_erasure_reach_every_table_that_names_a_person(server, home):
    await fill_every_table(server)
    before = await rows_by_table(server, "user", server["Zed"].id)
    assert (before.keys(), all(before.values())) == (IN_THE_COPY.keys(), True), before
    [file] = (await server.command("Zed", "tipoff data")).attachments
    copy = json.loads(await file.read())
    assert all(copy[key] for key in IN_THE_COPY.values())
    assert [game["without_a_seat"] for game in copy["games"][:2]] == [[], ["spectator"]]

    zed = server["Zed"].id
    traces = [b"Zed", b"Berlin", zed.to_bytes(8, "big"), str(zed).encode()]
    assert all(it in on_disk(home) for it in traces)
    await server.press("Zed", "Erase my data", await server.command("Zed", "tipoff erase"))
    assert await rows_by_table(server, "user", server["Zed"].id) == dict.fromkeys(before, 0)
    assert [it for it in traces if it in on_disk(home)] == []


async def test_nothing_stays_of_a_server_that_removed_the_bot(server):
    await fill_every_table(server)
    before = await rows_by_table(server, "server", server.guild.id)
    assert all(before.values()), before
    server.env.backend.remove_guild(server.guild.id)
    await server.wait(3601)
    await server.restart(down_for=31 * DAY)
    assert await rows_by_table(server, "server", server.guild.id) == dict.fromkeys(before, 0)


async def test_nothing_stays_of_a_person_who_has_stopped_playing(server):
    await fill_every_table(server)
    await server.host.withdraw(server["Zed"].id)
    await server.restart(down_for=181 * DAY)
    left = await rows_by_table(server, "user", server["Zed"].id)
    assert [table for table, rows in left.items() if rows] == ["pings"]  # which waits for the next lobby


async def test_a_report_reaches_the_operator(server, tipoff):
    for _ in range(5):
        assert "Thank you" in text(
            await server.command("Ana", "tipoff report", problem="game 3\x1b[2J was rigged")
        )
    assert "5 reports a day" in text(await server.command("Ana", "tipoff report", problem="again"))
    _, out, _ = await asyncio.to_thread(tipoff, "reports")
    assert out.count(f"user {server['Ana'].id}: game 3[2J was rigged") == 5


async def test_a_large_file_is_rewritten_when_no_game_is_on_or_else_within_a_day(server, monkeypatch):
    monkeypatch.setattr(rewriting, "QUICK_BYTES", 0)
    database = server.host.archive.database
    for who, hours_until_rewritten in (("Bo", 1), ("Cy", 24)):
        await finished_game(server, ["Ana", who, "Di", "Ed"])
        if hours_until_rewritten > 1:
            await server.play(["Ana", "Di", "Ed", "Flo"], day="72h")
        await server.press(who, "Erase my data", await server.command(who, "tipoff erase"))
        await server.wait((hours_until_rewritten - 1) * 3600)
        assert await rewriting.owed_since(database) is not None
        await server.wait(3600)
        assert await rewriting.owed_since(database) is None


async def test_a_rewrite_does_not_restart_the_clock_of_a_table_that_is_cut_off(server):
    await server.play(5, day="2h")
    await server.host.archive.database.query("INSERT INTO erasures VALUES (0)")
    server.env.bot.dispatch("shard_disconnect", 0)
    await server.wait(4 * 3600)
    assert await rewriting.owed_since(server.host.archive.database) is None
    assert server.game.phase_number == 1


@pytest.mark.parametrize("seats", [5, 7], ids=["people", "agents"])
async def test_a_finished_game_leaves_memory_without_a_collection(server, request, seats):
    """A busy bot makes few of those."""
    gc.disable()
    request.addfinalizer(gc.enable)
    await server.play(5, hints=["Ana"], seats=seats)
    await server["Bo"].send(server.channel, SECRET)
    await server.wait(120)
    assert server.hints("Ana")
    table, game = weakref.ref(server.table), weakref.ref(server.game)
    await server.command("Ana", "stop")
    await server.wait(3700)
    server.table = None
    assert (table(), game()) == (None, None)


async def test_no_server_is_taken_for_gone_past_the_first_page_of_them(server):
    for number in range(205):
        guild = server.env.create_guild(f"Server {number}")
        await server.host.servers.save(guild.id, ServerSettings())
    server.env.backend.remove_guild(guild.id)
    await server.wait(3601)
    assert await server.host.archive.database.query("SELECT id FROM servers WHERE removed") == [(guild.id,)]
