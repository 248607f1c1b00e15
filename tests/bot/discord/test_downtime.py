"""Nothing said is dropped in silence, and nothing is shown twice."""

import aiohttp
import pytest

from detectors import catalog
from detectors.agents.player import Player
from games.engine.events import DeadSay, Hint, Say, Vote
from games.engine.game import GUESS_SECONDS
from tipoff.discord.permissions import NEEDED

from .harness import NAMES, labels, text

MAFIA = ("Bo", "Cy")


def said(server):
    return [(line.player, line.text) for line in server.events(Say)]


async def test_channel_lines_typed_during_a_restart_are_read_back_in_order_and_once(server, kind):
    await server.play(5, kind)
    await server["Ana"].send(server.channel, "before")
    missed = [(NAMES[number % 5], f"line {number}") for number in range(130)]
    async with server.down():
        await server.wait(1000)
        for name, line in [*missed[:50], ("Zed", "from the gallery"), *missed[50:]]:
            await server[name].send(server.channel, line)
    await server["Bo"].send(server.channel, "after")
    await server.restart()
    assert said(server) == [("Ana", "before"), *missed, ("Bo", "after")]
    assert server.game.deadline - server.table.elapsed() == pytest.approx(
        server.game.seconds(server.game.phase), abs=1
    )
    assert "line 1" not in server.public()


async def test_what_was_typed_at_night_is_not_read_back_as_the_days(server):
    await server.play(7, deceivers=MAFIA)
    await server["Ana"].send(server.channel, "at night")
    await server.next_phase()
    async with server.down():
        await server["Ana"].send(server.channel, "by day")
    assert said(server) == [("Ana", "by day")]


async def test_dms_sent_during_a_restart_are_read_back_in_order_and_once(server):
    await server.play(8, deceivers=MAFIA)
    await server["Bo"].send_dm("before")
    async with server.down():
        for name, line in (("Cy", "one"), ("Bo", "two"), ("Cy", "three")):
            await server[name].send_dm(line)
    await server.restart()
    assert said(server) == [("Bo", "before"), ("Cy", "one"), ("Bo", "two"), ("Cy", "three")]
    assert [server.private("Bo").count(line) for line in ("one", "three")] == [1, 1]
    await server.at_night("Bo", "Gus")
    await server.next_phase()
    await server.vote_out("Hal")
    async with server.down():
        await server["Gus"].send_dm("from the grave")
    assert [line.text for line in server.events(DeadSay)] == ["from the grave"]
    assert len(said(server)) == 4


async def test_a_vote_sent_by_dm_during_a_restart_counts(server):
    await server.play(5, deceivers=["Bo"])
    async with server.down():
        await server["Ana"].send_dm("vote Bo")
    assert server.game.public_votes() == {"Ana": "Bo"}


async def test_a_whisper_that_is_read_back_by_day_is_held_and_answered_once(server):
    await server.play(7, masked=True, agents="off")
    mafioso, bystander = (server.name_of(server.holder(role)) for role in ("mafioso", "bystander"))
    await server.next_phase()
    async with server.down():
        await server[mafioso].send_dm("kill the loud one")
        await server[bystander].send_dm("morning")
    await server.restart()
    assert [line.text for line in server.game.lines] == ["morning"]
    assert server.private(mafioso).count("Not sent yet") == 1


async def test_lines_missed_by_a_lost_session_are_read_back(server, monkeypatch):
    await server.play(5)
    with monkeypatch.context() as deaf:
        deaf.setitem(server.env.bot.extra_events, "on_message", [])
        await server["Ana"].send(server.channel, "missed")
    assert said(server) == []
    await server.reconnect()
    assert said(server) == [("Ana", "missed")]


async def test_without_the_history_the_table_is_told_what_was_lost(server):
    await server.play(5)
    guild = server.env.backend.get_guild(server.guild.id)
    [role] = [role for role in guild.roles.values() if role.managed]
    blind = NEEDED.value & ~type(NEEDED)(read_message_history=True).value
    server.env.backend.edit_role(guild.id, role.id, {"permissions": blind})
    async with server.down():
        await server["Ana"].send(server.channel, "missed")
    assert "Read Message History" in server.public()
    await server["Ana"].send(server.channel, "again")
    assert said(server) == [("Ana", "again")]


async def test_a_line_typed_while_the_disk_is_full_is_recorded_when_it_is_not(server, kind):
    await server.play(4, kind)
    await server.host.archive.database.query("PRAGMA query_only = ON")
    for line in ("one", "two"):
        await server["Ana"].send(server.channel, line)
    await server.next_phase()
    await server.host.archive.database.query("PRAGMA query_only = OFF")
    await server.wait(61)
    assert (said(server), server.game.phase_number) == ([("Ana", "one"), ("Ana", "two")], 1)


async def test_lines_typed_during_a_pause_are_recorded(server, kind):
    await server.play(4, kind)
    await server.command("Ana", "pause")
    await server["Bo"].send(server.channel, "while we wait")
    assert said(server) == [("Bo", "while we wait")]


@pytest.mark.parametrize(("day", "recorded"), [("150s", 200), ("8h", 203)])
async def test_the_limit_grows_with_the_phase_and_whoever_meets_it_is_told(server, day, recorded):
    await server.play(4, day=day)
    for number in range(203):
        server.env.backend.create_message(server.channel.id, server["Bo"].id, f"line {number}")
    await server.wait(1)
    assert len(said(server)) == recorded
    assert server.private("Bo").count("limit of 200") == (recorded == 200)


async def test_a_muted_writer_is_told_even_with_closed_dms(server):
    server.staff("mod", moderate_members=True)
    await server.play(4)
    server.close_dms("Bo")
    await server.command("mod", "moderate", action="mute", player="Bo")
    await server["Bo"].send(server.channel, "hello?")
    assert "not in the game's record. A moderator has muted you" in text(await server.press("Bo", "My role"))


async def test_the_living_are_told_once_that_the_night_is_not_recorded(server):
    await server.play(7, deceivers=MAFIA)
    for _ in range(2):
        await server["Ana"].send(server.channel, "at night")
    assert server.private("Ana").count("that line is not") == 1


@pytest.mark.parametrize("what", ["Night has fallen", "Nobody was voted out", "Choose a victim", "Your hint"])
async def test_a_post_whose_reply_was_lost_is_not_doubled_after_a_long_downtime(server, monkeypatch, what):
    """simcord remembers no nonce, as Discord does not after a few minutes."""
    await server.play(5, deceivers=["Bo"], hints=["Bo"])
    await server.restart()  # which forgets the tokens, so that the hint is a DM
    send, lost = server.env.bot.http.send_message, []

    async def unanswered(channel, *, params):
        if lost:
            raise aiohttp.ServerDisconnectedError
        sent = await send(channel, params=params)
        if what in str(params.payload):
            lost.append(sent)
            raise aiohttp.ServerDisconnectedError
        return sent

    monkeypatch.setattr(server.env.bot.http, "send_message", unanswered)
    await (server.wait(51) if what == "Your hint" else server.next_phase())
    assert lost
    await server.restart(down_for=3600)
    await server.wait(5)
    assert (server.public() + server.private("Bo")).count(what) == 1
    assert sum("My role" in labels(post) for post in server.posts()) == 1


async def test_another_database_uses_other_nonces(running, tmp_path):
    nonces = []
    for folder in ("first", "second"):
        async with running(home=tmp_path / folder) as server:
            await server.wait(len(nonces))
            await server.play(4, "pirate", deceivers=["Bo"])
            sent = [call.json["nonce"] for call in server.env.http_requests if "nonce" in (call.json or ())]
            assert len(sent) == len(set(sent)) > 5
            nonces.append(set(sent))
    assert nonces[0].isdisjoint(nonces[1])


async def test_another_databases_button_does_not_reach_this_ones_game(server):
    await server.lobby(2)
    old = server.live()
    async with server.down(home=server.host.archive.database.path.parent / "new"):
        server.table = None
    other = server.another()
    await other.lobby(["Zed"])
    assert "no such game" in text(await server.press("Cy", "Join", old))


async def test_a_downtime_during_the_guessing_is_given_back(server, kind):
    await server.play(3, kind, masked=True, seats=4)
    while not server.game.end:
        await server.next_phase()
    ending = server.live()
    await server.wait(5)
    await server.restart(down_for=60)
    await server.wait(35)
    assert "more time to guess" in server.public()
    menu = await server.press("Ana", "Guess the agents", ending)
    assert "guess is in" in text(await server.pick("Ana", menu, server.table.record.agents[0]))
    await server.wait(11)
    assert "The masks come off" in text(server.live())


async def test_one_restart_after_another_does_not_draw_the_guessing_out(server, kind):
    await server.play(3, kind, masked=True, seats=4)
    while not server.game.end:
        await server.next_phase()
    for _ in range(3):
        await server.restart(down_for=60)
    assert server.game.deadline - server.table.elapsed() == pytest.approx(GUESS_SECONDS, abs=1)


@pytest.mark.parametrize("method", ["due", "act"])
async def test_an_agents_fault_costs_one_move(server, kind, monkeypatch, caplog, method):
    sound, faults = getattr(Player, method), []

    def faulty(agent, turn):
        if len(faults) < 3:
            faults.append(turn.player)
            raise ValueError(turn.view.players)
        return sound(agent, turn)

    monkeypatch.setattr(Player, method, faulty)
    await server.play(2, kind, seats=5)
    while not server.game.end:
        await server.next_phase()
    assert server.game.end.winner != "abandoned"
    assert {vote.player for vote in server.events(Vote)} >= set(faults)
    assert ("an agent lost a move" in caplog.text, faults[0] in caplog.text) == (True, False)
    caplog.clear()


async def test_a_detectors_fault_costs_one_hint(server, kind, monkeypatch, caplog):
    detector = type(catalog.load(catalog.DEFAULT, catalog.WEIGHTS))
    rank = detector.rank
    monkeypatch.setattr(
        detector, "rank", lambda it, view, scores: 1 / 0 if view.viewer == "Ana" else rank(it, view, scores)
    )
    await server.play(5, kind, hints=["Ana", "Bo"])
    await server.wait(100)
    assert {hint.player for hint in server.events(Hint)} == {"Bo"}
    assert "detector failed" in text(await server.press("Ana", "Hint"))
    await server.next_phase()
    assert (server.game.end, caplog.text.count("a hint was lost") < 3) == (None, True)
    caplog.clear()


async def test_a_late_whisper_to_an_open_table_is_read_back_and_held(server):
    await server.play(7, deceivers=MAFIA)
    await server.next_phase()
    async with server.down():
        await server["Bo"].send_dm("Ana next")
    assert (said(server), "Not sent yet" in text(server.dms("Bo")[-1])) == ([], True)


async def test_a_dm_that_is_read_back_in_a_later_phase_is_held(server):
    await server.play(8, deceivers=MAFIA)
    async with server.down():
        await server["Gus"].send_dm("to nobody, while I was alive")
    await server.at_night("Bo", "Gus")
    await server.next_phase()
    await server.restart()
    assert (server.events(DeadSay), "Not sent yet" in text(server.dms("Gus")[-1])) == ([], True)


async def test_a_line_that_reaches_the_bot_past_the_deadline_is_kept_while_the_day_lasts(server):
    await server.play(5, deceivers=["Bo"])
    server.host.clock.alarms_are_late = True
    await server.wait(151)
    assert "phase is over" in text(await server.vote("Ana", "Bo"))
    typed = ["typed in time", "and held up", "all three"]
    for line in typed[:-1]:
        server.env.backend.create_message(server.channel.id, server["Ana"].id, line)
    await server["Ana"].send(server.channel, typed[-1])
    assert [line.text for line in server.game.lines] == typed
