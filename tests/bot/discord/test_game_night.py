import re

import pytest

from games.engine.events import Handover, Out, Vote

from .harness import NAMES, labels, text

AGENTS, HINTS = "Agents fill empty seats", "Hints are allowed"


async def test_roles_act_by_dm_and_learn_by_dm(server):
    await server.play(9, setup="Godfather, framer; cop + doctor, 2 masons, tracker", hints=NAMES[:9])
    assert "In play: 2 \u00d7 bystander, detective, doctor, tracker, 2 \u00d7 mason" in server.public()
    boss, framer, detective, doctor, tracker, mason, victim = map(
        server.holder, ("godfather", "framer", "detective", "doctor", "tracker", "mason", "bystander")
    )
    fellow = next(other for other in server.game.team(mason) if other != mason)
    assert f"**{framer} (framer)**" in server.private(boss)
    for name, target in {
        boss: victim,
        doctor: victim,
        framer: mason,
        detective: mason,
        tracker: boss,
    }.items():
        await server.pick(name, server.dms(name)[2], target)
    await server[mason].send_dm("trust me")
    assert "trust me" in server.private(fellow)
    assert "trust me" not in server.private(boss)
    await server.next_phase()
    assert "Nobody was eliminated in the night" in server.public()
    assert f"**{mason}** looks like **mafia**" in server.private(detective)
    assert f"**{boss}** visited **{victim}**" in text(await server.press(tracker, "My role"))
    assert "looks like" not in server.public()
    assert "not measured on games like this" in text(await server.press(doctor, "Hint"))


async def test_a_detectives_hint_uses_what_only_they_know(server):
    await server.play(7, setup="sleuth")
    detective, mafioso, other = map(server.holder, ("detective", "mafioso", "bystander"))
    await server.at_night(detective, mafioso)
    await server.next_phase()
    assert f"**{mafioso}** · 100%" in text(await server.press(detective, "Hint"))
    assert "100%" not in text(await server.press(other, "Hint"))


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ("docter, mafioso", "Did you mean doctor"),
        ("doctor", "at least one of the mafia"),
        ("mason, mafia", "put in two"),
    ],
)
async def test_a_faulty_setup_is_explained(server, setup, cause):
    assert cause in text(await server.command("Ana", "start", setup=setup))
    assert server.host.tables == []


async def test_the_settings_panel_is_the_hosts_and_shows_in_the_lobby(server):
    await server.lobby(4)
    assert "Only the host" in text(await server.press("Bo", "Settings"))
    panel = await server.customise("Night first", "Chaos: any role may be in play")
    panel = await server.fill("Ana", await server.press("Ana", "Timers", panel), night="2 hours", day="1d")
    assert "not a length of time" in text(
        await server.fill(
            "Ana",
            await server.press("Ana", "Timers", await server.press("Ana", "Settings")),
            night="soon",
            day="1",
        )
    )
    await server.fill("Ana", await server.press("Ana", "Custom roles", panel), roles="2 mafiosi, mayor")
    await server.wait(4)
    assert all(
        rule in text(server.live()) for rule in ("Night 2 h, day 24 h", "Night first", "mayor, 2 mafioso")
    )
    await server.press("Ana", "Begin")
    assert (len(server.game.players), server.game.phase, server.game.deadline) == (5, "night", 7200)


async def test_a_tie_can_go_to_a_second_vote(server):
    await server.play(6, deceivers=["Bo"], rules=["A tie goes to a second vote"])
    await server.vote("Ana", "Bo")
    await server.vote("Bo", "Cy")
    await server.next_phase()
    assert "Day 1, second vote" in text(server.live())
    assert "only between those who tied" in text(await server.vote("Ana", "Di"))
    await server.vote_out("Cy")
    assert "Night 1" in text(server.live())


async def test_majority_hidden_roles_and_wills(server):
    switches = (
        HINTS,
        "A majority ends the day at once",
        "Roles stay hidden until the end",
        "Last wills are read out",
    )
    await server.play(6, deceivers=["Bo"], rules=[switches])
    await server.command("Cy", "will", text="first thoughts")
    form = await server.press("Cy", "Last will", await server.press("Cy", "My role"))
    await server.fill("Cy", form, "it was *Bo*")
    for name in ("Ana", "Bo", "Di"):
        await server.vote(name, "Cy")
    assert "it was" not in server.public()
    await server.vote("Ed", "Cy")
    assert "**Cy** is voted out.\n📜 **Cy** left a last will: it was \\*Bo\\*" in server.public()
    assert "Night 1" in text(server.live())
    assert "bystander" not in server.public()


async def test_abstaining_can_spare_everyone(server):
    await server.play(5, rules=[("A vote for nobody counts, and can win",)])
    await server.vote("Ana", "Bo")
    await server.vote("Cy", "nobody")
    await server.wait(4)
    assert "**nobody 1** · Cy" in text(server.live())
    assert "Hint" not in labels(server.live())
    await server.next_phase()
    assert "Nobody was voted out" in server.public()


async def test_pause_resume_and_extend(server, kind):
    await server.play(5, kind)
    length = server.game.deadline
    await server.wait(100)
    assert "Only the host" in text(await server.command("Bo", "pause"))
    await server.command("Ana", "pause")
    await server.restart(down_for=600)
    assert "Paused" in text(server.live())
    assert "is paused" in text(await server.command("Bo", "say", line="hello"))
    await server.command("Ana", "resume")
    await server.command("Ana", "extend", time="1m")
    await server.wait(length - 100 + 59)
    assert server.game.phase_number == 1
    await server.wait(2)
    assert server.game.phase_number == 2


async def test_a_quick_restart_adds_nothing_to_a_slow_day(server):
    await server.play(5, day="2h")
    await server.wait(1800)
    await server.restart(down_for=5)
    assert server.game.deadline == pytest.approx(7200, abs=40)


@pytest.mark.parametrize("masked", [False, True])
@pytest.mark.parametrize("substitute", [False, True])
async def test_an_idle_player_is_warned_and_then_replaced(server, masked, substitute):
    await server.play(5, masked=masked, seats=5)
    seat = server.player("Ed")
    if substitute:
        assert "standing by" in text(await server.command("Zed", "join"))
    for day in range(2):
        assert server.private("Ed").count("neither spoke nor voted") == day
        for name in NAMES[:4]:
            await server.vote(name, "nobody")
        await server.next_phase()
        await server.next_phase()
    assert "given away" in text(server.dms("Ed")[-1])
    assert "not in this game" in text(await server.press("Ed", "My role"))
    assert ("was idle" in server.public()) != masked
    assert [(e.player, e.to) for e in server.game.log if isinstance(e, Handover)] == [
        (seat, "person" if substitute else "agent")
    ]
    await server.restart()
    if substitute:
        assert "You are **a " in server.private("Zed")
        await server.vote("Zed", server.player("Ana"))
    await server.next_phase()
    assert any(isinstance(event, Vote) and event.player == seat for event in server.game.log)


async def test_the_host_who_leaves_is_succeeded(server):
    await server.play(6, deceivers=["Flo"])
    await server.command("Ana", "leave")
    await server.wait(4)
    assert "host: Bo" in text(server.live())
    assert "Only the host" in text(await server.command("Ana", "stop"))
    assert "Stopped" in text(await server.command("Bo", "stop"))


async def test_the_dead_talk_among_themselves(server):
    await server.play(8, deceivers=["Bo", "Cy"])
    await server.at_night("Bo", "Gus")
    await server.next_phase()
    await server.vote_out("Hal")
    await server["Gus"].send_dm("it has to be Bo")
    await server.command("Hal", "say", line="agreed")
    assert "**Gus:** it has to be Bo" in server.private("Hal")
    assert "**Hal:** agreed" in server.private("Gus")
    assert "has to be" not in server.public() + "".join(map(server.private, NAMES[:6]))
    assert [out.player for out in server.game.log if isinstance(out, Out)] == ["Gus", "Hal"]


async def test_a_rematch_keeps_the_rules_and_pings_those_who_asked_once(server):
    await server.play(4, setup="sleuth", day="5m")
    assert "DM you once" in text(await server.command("Zed", "notify"))
    for _ in range(2):
        await server.command("Ana", "stop")
        ending = next(post for post in server.posts() if "Rematch" in labels(post))
        await server.press("Ana", "Rematch", ending)
        assert "Sleuth" in text(server.live())
        assert "day 5 min" in text(server.live())
        assert server.private("Zed").count("lobby has opened") == 1


async def test_server_settings_are_for_managers_and_bind_new_lobbies(server):
    assert "Manage Server" in text(await server.command("Ana", "tipoff settings", hints=False))
    server.staff("boss", manage_guild=True)
    games = server.guild.create_text_channel("games")
    shown = await server.command(
        "boss",
        "tipoff settings",
        channel=games,
        setup="chaos",
        day="10m",
        hints=False,
        agents=False,
        detector="team",
    )
    assert "day 10 min" in text(shown)
    assert f"played in {games.mention}" in text(await server.command("Ana", "start"))
    await server.restart()
    server.channel = games
    await server.lobby(4)
    await server.customise((AGENTS, HINTS))
    settings = server.table.record.settings
    assert (settings.setup, settings.seconds, settings.detector) == ("chaos", {"day": 600}, "team")
    assert (settings.hints, settings.agents) == (False, False)
    assert "no hints" in text(await server.command("Ana", "hints", switch="on"))
    assert "at most 180 days" in text(await server.command("boss", "tipoff settings", retention=181))
    assert "Channels:** all" in text(await server.command("boss", "tipoff settings", everywhere=True))


async def test_stats_and_leaderboard(server, kind):
    assert "No games yet" in text(await server.command("Ana", f"{kind} leaderboard"))
    right = 0
    for deceiver in ("Bo", "Ana", "Bo"):
        await server.play(4, kind, deceivers=[deceiver])
        right += f"**{deceiver}** · " in text(await server.press("Cy", "Hint")).split("%")[0]
        if kind == "pirate":
            await server.next_phase()
        await server.vote_out(deceiver)
    await server.play(4, kind)
    await server.command("Ana", "stop")
    mine = text(await server.command("Ana", "stats"))
    assert all(
        part in mine
        for part in ("wins:** 2 of 3", "deceiver: 0 of 1", f"on top: {right} of 3", "Chance: 33%")
    )
    board = text(await server.command("Ana", "leaderboard")).split("\n")
    assert re.fullmatch(r"🥇 \*\*Cy\*\* · 1\d{3} · won 3 of 3", board[3])
    assert re.fullmatch(r"\*\*4.\*\* \*\*Bo\*\* · \d{3} · won 1 of 3", board[6])
