"""A lobby's life, its waiting list, its host's powers, rematches and saved setups."""

import re

import pytest

from tipoff.workers import balance

from .harness import NAMES, answer, components, labels, options, text


async def players_page(server, name="Ana"):
    return await server.press(name, "Players and time ▸", await server.press(name, "Settings"))


async def rematch(server, name):
    ending = [post for post in server.posts() if "Rematch" in labels(post)][-1]
    reply = await server.press(name, "Rematch", ending)
    server.table = server.host.table_in(server.channel.id)
    return reply


async def test_a_lobby_stays_open_while_it_is_alive_and_says_why_it_closed(server):
    await server.lobby(1)
    await server.wait(800)
    await server.press("Bo", "Join")
    await server.wait(800)
    await server["Bo"].send(server.channel, "anyone else?")
    await server.wait(400)
    await server.restart()
    await server["Zed"].send(server.channel, "not me")
    await server.wait(495)
    assert not server.table.record.closed
    await server.wait(10)
    for told in (server.public(), server.private("Ana"), server.private("Bo")):
        assert told.count("has closed. Nothing happened in it for 15 min.") == 1


async def test_a_slow_lobby_waits_for_days_and_a_restart_leaves_time(server):
    await server.lobby(2, day="24h")
    await server.restart(down_for=71 * 3600)
    await server.wait(600)
    await server.restart(down_for=2 * 3600)
    await server.wait(290)
    assert not server.table.record.closed
    await server.wait(20)
    assert "for 72 h" in text(server.dms("Bo")[-1])


async def test_a_closing_that_could_not_be_told_is_told_after_a_restart(server):
    await server.lobby(2)
    path = f"/channels/{server['Bo'].user.dm_channel.id}/messages*"
    server.env.inject_error("POST", path, status=503, code=0, times=1)
    await server.command("Ana", "stop")
    assert "called it off" not in server.private("Bo")
    server.table = None
    await server.restart()
    assert [server.private(name).count("Its host called it off") for name in ("Ana", "Bo")] == [0, 1]


async def test_the_waiting_list_moves_up_in_order(server, kind):
    await server.lobby(6, kind, limit=5)
    assert "waiting list" in text(await server.press("Gus", "Join"))
    assert "in already" in text(await server.press("Gus", "Join"))
    await server.pick("Ana", await players_page(server), "Up to 4 players, then a waiting list")
    assert "now on its waiting list" in server.private("Ed")
    await server.restart()
    await server.press("Bo", "Leave")
    await server.command("Flo", "leave")
    await server.wait(4)
    assert "Ana (host), Cy, Di, Ed\n**Waiting list:** Gus" in text(server.live())
    assert "it is yours" in text(server.dms("Ed")[-1])
    await server.press("Ana", "Begin")
    if kind == "pirate":
        assert "no seat came free" in text(server.dms("Gus")[-1])
        assert server.table.record.onlookers == ()
    else:
        await server.command("Cy", "leave")
        assert server.player("Gus") == "Cy"


async def test_the_host_removes_someone_and_can_let_them_back(server):
    await server.lobby(5, limit=4)
    page = await server.pick("Ana", await players_page(server), "Bo", index=3)
    assert "removed from the Mafia lobby" in text(server.dms("Bo")[-1])
    assert server.table.record.players == ("Ana", "Cy", "Di", "Ed")
    await server.restart()
    for way_in in ("Join", "Watch"):
        assert "have been removed" in text(await server.press("Bo", way_in))
    await server.press("Ana", "Let the removed back", page)
    assert "waiting list" in text(await server.press("Bo", "Join"))
    stale = await players_page(server)
    await server.press("Ana", "Leave")
    assert "Only the host" in text(await server.pick("Ana", stale, "Di", index=3))


async def test_at_a_masked_table_removal_tells_the_host_nothing(server):
    await server.lobby(5, masked=True, limit=4)
    await server.wait(4)
    before, seen = server.public(), []
    for name in ("Zed", "Bo", "Ed"):
        page = await players_page(server)
        assert not any(other in text(page) + str(page.components) for other in NAMES[1:5])
        picked = await server["Ana"].select(page, [server[name]], custom_id=components(page)[3].custom_id)
        seen.append((text(picked), labels(answer(picked))))
    await server.wait(4)
    assert seen[0] == seen[1] == seen[2]
    assert server.public() == before
    assert server.table.record.players == ("Ana", "Cy", "Di")
    assert (server.dms("Zed"), "removed" in server.private("Bo")) == ([], True)


async def test_a_rematch_calls_the_last_table_once(server):
    def calls():
        return [server.private(name).count("A rematch") for name in NAMES[:6]]

    await server.play(6, deceivers=["Bo"])
    await server.command("Flo", "leave")
    await server.command("Ed", "notify")
    await server.command("Ana", "stop")
    await rematch(server, "Bo")
    assert calls() == [1, 0, 1, 1, 1, 0]
    assert "lobby has opened" not in server.private("Ed")
    await server.press("Cy", "No more of these", server.dms("Cy")[-1])
    await server.command("Bo", "stop")
    await rematch(server, "Ana")
    assert calls() == [1, 0, 1, 1, 1, 0]
    for name in ("Bo", "Cy", "Di"):
        assert "You are in" in text(await rematch(server, name))
    await server.press("Ana", "Begin")
    await server.command("Ana", "stop")
    await rematch(server, "Ana")
    assert calls() == [1, 1, 1, 2, 1, 0]


@pytest.mark.parametrize(("by", "after"), [("Zed", 0), ("Ana", 1801)])
async def test_a_rematch_by_a_stranger_or_long_after_calls_nobody(server, by, after):
    await server.play(4, "pirate")
    await server.command("Ana", "stop")
    await server.wait(after)
    assert "lobby is open" in text(await rematch(server, by))
    assert "rematch" not in server.private("Bo")


async def test_skill_and_theme_show_in_the_lobby(server):
    await server.lobby(1, setup="2 mafiosi, cop")
    page = await server.pick("Ana", await players_page(server), "Agents play like beginners", index=1)
    await server.pick("Ana", page, "Theme: Werewolf", index=2)
    await server.wait(4)
    assert all(it in text(server.live()) for it in ("Werewolf · waiting", "like beginners", "seer"))
    assert (server.table.record.settings.skill, server.table.wording) == ("beginner", "en/werewolf")


async def test_a_setup_is_saved_with_its_settings_and_found_as_typed(server):
    server.staff("mod", manage_messages=True)
    await server.lobby(1, setup="2 mafiosi, cop", day="5m", masked=True, limit=9)
    await server.customise("Night first")
    assert "takes the Timeout" in text(
        await server.press("Ana", "Save as…", await server.press("Ana", "Settings"))
    )
    form = await server.press("mod", "Save as…", await server.press("mod", "Settings"))
    assert r"Saved as **Café \*Night\***" in text(await server.fill("mod", form, title=" Café  *Night* "))
    saved = server.table.record.settings
    await server.command("Ana", "stop")
    server.table = None
    await server.restart()
    offered = await server["Bo"].autocomplete(server.channel, "mafia start", "setup", "night")
    assert [it["value"] for it in offered] == ["Café *Night*"]
    assert r"Did you mean Café \*Night\*" in text(await server.command("Bo", "start", setup="cafe night"))
    assert "no role or setup" in text(await server.another("Bo").command("Bo", "start", setup="Café *Night*"))
    await server.lobby(["Bo"], setup="CAFE\u0301 *night*")
    assert server.table.record.settings == saved
    await server.command("Bo", "stop")
    await server.lobby(["Bo"], setup="café *night*", night="2m", masked=False)
    settings = server.table.record.settings
    assert (settings.seconds, settings.masked, settings.opening) == (
        {"day": 300, "night": 120},
        False,
        "night",
    )


async def test_a_saved_setup_does_not_unmask_a_lobby(server, kind):
    server.staff("mod", manage_messages=True)
    setup = {"mafia": "sleuth", "pirate": "informer"}[kind]
    await server.command("mod", f"{kind} setups", setup=setup, save_as="Open")
    await server.lobby(3, kind, masked=True)
    await server.customise("💾 Open")
    assert (server.table.record.settings.setup_name, server.table.record.settings.masked) == (setup, True)


async def test_saved_setups_have_limits_and_keepers(server):
    async def setups(by="mod", **arguments):
        return text(await server.command(by, "setups", **arguments))

    server.staff("mod", manage_messages=True)
    assert "Give the **setup**" in await setups(save_as="x")
    assert "one of my own" in await setups(setup="chaos", save_as="SLEUTH")
    assert "needs a letter" in await setups(setup="chaos", save_as="\u200b")
    for number in range(20):
        await setups(setup="godfather, cop, doctor", save_as=f"{number:*>40}")
    assert "can save 20" in await setups(setup="chaos", save_as="one more")
    assert "in place of" in await setups(setup="chaos", save_as=f"{7:*>40}")
    await server.lobby(1)
    assert len(options(await server.press("Ana", "Settings"))[1]) == 25
    assert "takes the Timeout" in await setups("Ana", delete=f"{7:*>40}")
    assert "(19 of 20)" in await setups(delete=f"{7:*>40}")
    assert "no saved setup" in await setups(delete="chaos")


async def test_balance_is_simulated_and_tells_a_lopsided_setup_from_a_fair_one(server, monkeypatch):
    def mafia_wins(reply):
        """By random moves: the rate, and its interval."""
        return list(map(int, re.findall(r"mafia win: \*\*(\d+)%\*\* \((\d+)%.(\d+)%", text(reply))[0]))

    monkeypatch.setattr(balance, "AGENT_SECONDS", 0)  # so one game for each request
    monkeypatch.setattr(balance, "RANDOM_SECONDS", 60)
    monkeypatch.setattr(balance, "MOST_GAMES", 100)
    await server.lobby(6, masked=True, setup="3 mafiosi")
    panel = await server.press("Ana", "Settings")
    lopsided = await server.press("Ana", "Balance", panel)
    assert all(
        it in text(lopsided) for it in ("Simulated balance, 7 players", "one game", "100 games", "No people")
    )
    assert "2 games\nThat is too few" in text(await server.command("Zed", "setups", setup="3 mafiosi"))
    rate, low, high = mafia_wins(await server.command("Zed", "setups", setup="mafioso", players=7))
    assert low < rate < high < mafia_wins(lopsided)[1]
    assert "needs at least 7" in text(await server.command("Zed", "setups", setup="3 mafiosi", players=5))
