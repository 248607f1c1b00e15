"""Discord's refusals: the player hears the true cause, the operator the code, and no game ends early."""

import discord
import pytest
from simcord.backend.errors import BackendError
from simcord.backend.models import Overwrite
from simcord.http import router

from games.engine.events import Out, Say

from .harness import labels, text

LINK = "https://harmful.example/x"


@pytest.fixture
def link_filter(monkeypatch):
    check = router._check_faults

    def filtered(backend, method, path):
        if path.startswith("/channels/") and LINK in str(backend.http_requests[-1].json):
            raise BackendError(400, 240000, "Message blocked by harmful links filter")
        check(backend, method, path)

    monkeypatch.setattr(router, "_check_faults", filtered)


def refuse_posts(server, status, code, times=None):
    server.env.inject_error(
        "POST", f"/channels/{server.channel.id}/messages", status=status, code=code, times=times
    )


@pytest.mark.parametrize(("status", "code"), [(403, 50013), (403, 160005), (403, 20026), (503, 0)])
async def test_the_clock_stops_while_the_bot_cannot_post(server, kind, status, code):
    await server.play(5, kind)
    refuse_posts(server, status, code)
    await server.next_phase()
    await server.wait(1800)
    assert (server.game.end, server.game.phase_number) == (None, 2)
    assert server.private("Bo").count("clock is stopped") == (status == 403)
    server.env.backend.faults.clear()
    while server.table.clock_stopped:
        await server.wait(1)
    assert ("Night 1" if kind == "mafia" else "The vote") in text(server.live())
    whole = server.game.seconds(server.game.phase)
    assert server.game.deadline - server.table.elapsed() == pytest.approx(whole, abs=1.1)


async def test_a_restart_during_a_long_lock_costs_no_time(server):
    await server.play(5, day="2h")
    refuse_posts(server, 403, 50013)
    await server.command("Ana", "say", line="hello")
    await server.wait(3000)
    server.env.backend.faults.clear()
    await server.restart()
    assert server.game.deadline - server.table.elapsed() == pytest.approx(7200, abs=61)


async def test_one_refused_post_is_sent_again(server, kind):
    await server.play(4, kind, masked=True, agents="off")
    refuse_posts(server, 403, 50013, times=1)
    await server["Ana"].send_dm("hello")
    await server.wait(7)
    assert (server.public().count("hello"), server.game.end) == (1, None)
    assert "clock is stopped" not in server.private("Ana")


async def test_a_lock_in_mid_day_stops_the_clock_at_once_and_votes_still_count(server):
    await server.play(5, deceivers=["Bo"])
    await server.wait(100)
    deny = discord.Permissions(send_messages=True).value
    server.env.backend.set_overwrite(server.channel.id, Overwrite(server.guild.id, 0, 0, deny))
    await server.wait(600)
    await server.vote("Ana", "Cy")
    server.env.backend.delete_overwrite(server.channel.id, server.guild.id)
    await server.wait(49)
    assert server.game.phase == "day"
    await server.wait(2)
    assert [out.player for out in server.events(Out)] == ["Cy"]


@pytest.mark.parametrize(
    ("status", "code", "told"),
    [
        (403, 50007, "Privacy Settings"),
        (403, 50278, "Privacy Settings"),
        (403, 20026, "restricted this bot"),
        (400, 50035, "code 50035"),
    ],
)
async def test_a_refused_dm_is_put_down_to_its_true_cause(server, caplog, status, code, told):
    await server.lobby(1)
    path, message = (
        f"/channels/{server['Bo'].user.dm_channel.id}/messages",
        "Invalid\nIn embeds.0.title: secret",
    )
    server.env.inject_error("POST", path, status=status, code=code, message=message)
    reply = text(await server.press("Bo", "Join"))
    closed = told == "Privacy Settings"
    assert (told in reply, "Privacy Settings" in reply, "My role" in reply) == (True, closed, True)
    assert (f"code {code}" in caplog.text, "embeds.0.title" in caplog.text) == (not closed, not closed)
    assert "secret" not in caplog.text


async def test_the_host_is_told_when_the_lobbys_post_is_refused(server, kind, caplog):
    refuse_posts(server, 400, 50035, times=1)
    assert "(code 50035), so the lobby is **not** open" in text(await server.command("Ana", f"{kind} start"))
    assert "code 50035" in caplog.text
    await server.wait(2)
    assert (server.host.tables, server.posts()) == ([], [])
    assert "lobby is open" in text(await server.command("Ana", f"{kind} start"))


async def test_a_lobby_that_meets_an_outage_appears_after_it(server):
    refuse_posts(server, 503, 0, times=1)
    assert "will appear" in text(await server.command("Ana", "start"))
    await server.wait(3)
    assert labels(server.live())[0] == "Join"


async def test_a_blocked_line_takes_no_other_with_it(server, kind, link_filter):
    await server.play(4, kind, masked=True, agents="off")
    for name, line in (("Ana", "first"), ("Bo", f"see {LINK}"), ("Cy", "harmless")):
        await server.command(name, "say", line=line)
    await server.wait(4)
    await server.command("Di", "say", line="later")
    await server.restart(down_for=2)
    assert [server.public().count(word) for word in ("first", LINK, "harmless", "later")] == [1, 0, 1, 1]
    assert [name for name in ("Ana", "Bo", "Cy") if "Discord blocked" in server.private(name)] == ["Bo"]
    assert "Discord blocked" in text(await server.press("Bo", "My role"))
    await server.command("Ana", "stop")
    lines = (await server.exported()).lines
    assert [line.text for line in lines] == ["first", "harmless", "later"]
    assert len({line.id for line in lines}) == 3


async def test_a_blocked_whisper_is_taken_out_and_its_writer_told(server, link_filter):
    await server.play(7, deceivers=["Bo", "Cy"])
    for line in (LINK, "then Ana"):
        await server["Bo"].send_dm(line)
    assert [line.text for line in server.events(Say)] == ["then Ana"]
    assert ("Discord blocked" in server.private("Bo"), "then Ana" in server.private("Cy")) == (True, True)


async def test_a_blocked_will_does_not_hide_the_elimination(server, link_filter):
    await server.play(6, deceivers=["Bo"], rules=[("Last wills are read out",)])
    await server.command("Cy", "will", text=LINK)
    await server.vote_out("Cy")
    assert ("**Cy** is voted out" in server.public(), "Night 1" in text(server.live())) == (True, True)
    assert "Discord blocked" in server.private("Cy")


async def test_no_two_forms_have_the_same_id(server):
    await server.play(4, masked=True, agents="off")
    forms = [await server.press("Ana", "Speak") for _ in range(2)]
    assert forms[0].modal["custom_id"] != forms[1].modal["custom_id"]
    assert "Said" in text(await server.fill("Ana", forms[1], "hello"))


@pytest.mark.parametrize("steps", ["lock pause unlock resume", "pause lock resume unlock"])
async def test_a_lock_and_a_pause_that_overlap_leave_the_time_that_was_left(server, kind, steps):
    await server.play(5, kind)
    await server.wait(100)
    left, deny = server.game.deadline - server.table.elapsed(), discord.Permissions(send_messages=True).value
    for step in steps.split():
        if step == "lock":
            server.env.backend.set_overwrite(server.channel.id, Overwrite(server.guild.id, 0, 0, deny))
        elif step == "unlock":
            server.env.backend.delete_overwrite(server.channel.id, server.guild.id)
        else:
            await server.command("Ana", step)
        await server.wait(1 if steps.endswith(step) else 200)
    assert server.game.phase_number == 1
    assert server.game.deadline - server.table.elapsed() == pytest.approx(left - 1, abs=1)


async def test_an_answer_that_discord_blocks_is_replaced_by_the_reason(server):
    await server.play(4)
    server.env.inject_error("POST", "/interactions/*", status=400, code=240000, times=1)
    assert "code 240000" in text(await server.press("Bo", "My role"))


@pytest.mark.parametrize("how", ["before a restart", "by a role"])
async def test_a_lock_stops_the_clock_however_it_came(server, how):
    await server.play(5)
    backend, deny = server.env.backend, discord.Permissions(send_messages=True).value
    if how == "by a role":
        for role in backend.get_guild(server.guild.id).roles.values():
            backend.edit_role(server.guild.id, role.id, {"permissions": role.permissions & ~deny})
    else:
        backend.set_overwrite(server.channel.id, Overwrite(server.guild.id, 0, 0, deny))
        await server.restart()
    await server.wait(300)
    assert (server.table.clock_stopped, server.game.phase_number) == (True, 1)
