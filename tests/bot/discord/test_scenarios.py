"""Faults that game bots are prone to."""

import asyncio
import re
from itertools import pairwise

import pytest

from games.engine.events import End, Hint, Idle, Out, Phase, Say, Vote
from tipoff.discord.components.controls import button
from tipoff.discord.screens.screen import Screen

from .harness import NAMES, labels, options, text

MAFIA = ("Bo", "Cy")


async def leave(server, name, how):
    if how == "server":
        server.leave_server(name)
    else:
        await server.command(name, "leave")


async def to_voting(server):
    if server.game.phase in ("talk", "night"):
        await server.next_phase()


async def test_closed_dms_at_joining_are_explained_privately(server, kind):
    await server.lobby(3, kind)
    server.close_dms("Di")
    assert "Privacy Settings" in text(await server.press("Di", "Join"))
    assert "Privacy Settings" not in text(await server.press("Ed", "Join")) + server.public()
    await server.press("Ana", "Begin")
    assert "You are" in text(await server.press("Di", "My role"))


async def test_dms_failing_on_night_two_leave_a_button_that_does_the_same(server):
    await server.play(8, deceivers=MAFIA)
    await server.at_night("Bo", "Hal")
    await server.next_phase()
    server.close_dms("Bo")
    await server.vote_out("Gus")
    before = server.public()
    await server["Cy"].send_dm("Flo next")
    card = await server.press("Bo", "My role")
    assert "**Cy:** Flo next" in text(card)
    await server.fill("Bo", await server.press("Bo", "Whisper to your team", card), "agreed")
    await server.at_night("Bo", "Flo")
    assert "**Bo:** agreed" in server.private("Cy")
    assert server.public() == before
    await server.next_phase()
    await server.vote_out("Ed")
    assert server.game.end.winner == "mafia"


async def test_dms_failing_in_pirate_leave_buttons_that_do_the_same(server):
    await server.lobby(4, "pirate", informer=True)
    for name in ("Ana", "Bo"):
        server.close_dms(name)
    server.dice.deceivers = ["Bo"]
    await server.press("Ana", "Begin")
    assert "You are" not in server.private("Ana") + server.private("Bo")
    card = text(await server.press("Bo", "My role"))
    assert "You are **the pirate**" in card
    assert f"**{server.game.informer}** is the informer" in card
    assert "You are **a villager**" in text(await server.press("Ana", "My role"))
    assert "DM" not in server.public()
    await server.next_phase()
    await server.pick_vote("Ana", "Bo")
    await server.vote("Cy", "Bo")
    await server.next_phase()
    assert server.game.end.winner == "villagers"


@pytest.mark.parametrize("how", ["command", "server"])
@pytest.mark.parametrize("phases", [0, 1])
async def test_a_player_who_leaves_is_out_before_the_phase_ends(server, phases, how):
    await server.play(7, deceivers=MAFIA)
    for _ in range(phases):
        await server.next_phase()
    await leave(server, "Di", how)
    await server.next_phase()
    out, following = server.game.log[-2:]
    assert (out.player, out.by, type(following)) == ("Di", "left", Phase)
    await leave(server, "Ed", how)
    await leave(server, "Flo", how)
    await server.wait(150)
    assert server.game.end.winner == "mafia"


@pytest.mark.parametrize("how", ["command", "server"])
@pytest.mark.parametrize("phases", [0, 1])
async def test_a_pirate_who_leaves_loses(server, phases, how):
    await server.play(4, "pirate", deceivers=["Bo"])
    for _ in range(phases):
        await server.next_phase()
    await server.wait(29)
    await leave(server, "Bo", how)
    await server.wait(240)
    assert (server.game.end.winner, server.game.phase_number) == ("villagers", phases + 2)


async def test_the_last_deceiver_quitting_in_a_vote_ends_the_game_once(server, kind):
    await server.play(5, kind, deceivers=["Bo"])
    await to_voting(server)
    await server.vote("Ana", "Cy")
    await server.command("Bo", "leave")
    await server.wait(600)
    record = await server.exported()
    assert [type(event) for event in record.events[-3:]] == [Vote, Out, End]
    assert server.public().count(" win\n") == 1


async def test_an_old_lobbys_deadline_leaves_a_new_lobby_alone(server, kind):
    await server.lobby(1, kind)
    await server.wait(600)
    await server.press("Ana", "Leave")
    assert "lobby has closed" in server.public()
    await server.lobby(["Bo", "Cy"], kind)
    await server.wait(600)
    assert "Players (2 of" in text(server.live())
    await server.wait(303)
    assert server.public().count("lobby has closed") == 2
    assert server.host.tables == []


async def test_yesterdays_menu_is_refused(server):
    await server.play(5, deceivers=["Bo"])
    menus = [await server.command("Ana", "vote") for _ in range(2)]
    for menu in menus:
        await server.next_phase()
        assert "Too late" in text(await server.pick("Ana", menu, "Cy"))
    assert server.events(Vote) == []


async def test_pirates_sentence_menu_is_refused_once_the_talk_is_over(server):
    await server.play(4, "pirate")
    topic = next(iter(options(server.live())[1]))
    menu = await server.pick("Ana", server.live(), topic)
    await server.next_phase()
    assert "Too late" in text(await server.pick("Ana", menu, next(iter(options(menu)[1]))))
    assert server.events(Say) == []


async def test_a_vote_just_after_the_deadline_is_refused_even_if_the_timer_is_late(server, kind):
    await server.play(5, kind, deceivers=["Bo"])
    await to_voting(server)
    server.host.clock.alarms_are_late = True
    await server.next_phase()
    assert "Too late" in text(await server.vote("Ana", "Cy"))


async def test_the_night_lasts_as_long_whoever_acts(server):
    await server.play(12, deceivers=["Bo", "Cy", "Di"])
    server.dice.loser = "Ed"  # who wins any tie, so that each choice must count for Flo to die
    await server.at_night("Bo", "Ed")
    await server.at_night("Bo", "Flo")
    await server.at_night("Cy", "Ed")
    await server.wait(59)
    await server.at_night("Di", "Flo")
    assert server.game.phase == "night"
    await server.wait(1.1)
    assert [out.player for out in server.events(Out)] == ["Flo"]
    await server.next_phase()
    for name in ("Bo", "Cy", "Di"):
        await server.at_night(name, "Ed")
    await server.next_phase()
    await server.next_phase()
    await server.next_phase()
    nights = [(b.t - a.t) for a, b in pairwise(server.events(Phase)) if a.phase == "night"]
    assert nights == pytest.approx([60] * 3, abs=0.1)  # with a late choice, with prompt ones, and with none


async def test_no_public_command_shows_a_secret_move(server, kind):
    await server.play(7, kind, deceivers=MAFIA if kind == "mafia" else ["Bo"])
    if kind == "pirate":
        await server.next_phase()
    commands = {command.name for command in server.env.bot.tree.get_command(kind).commands}
    options_of = {
        "ask": {"player": "Bo", "question": "well?"},
        "hints": {"switch": "off"},
        "moderate": {"action": "unmask", "player": "Bo"},
        "will": {"text": "farewell"},
    }

    async def seen():
        replies = [
            await server.command("Di", command, **options_of.get(command, {}))
            for command in sorted(commands - {"leave", "notify"})  # these two answer differently each time
        ]
        [copy] = (await server.command("Di", "tipoff data")).attachments
        card = await server.press("Di", "My role")
        return [*map(text, replies), (await copy.read()).decode(), text(card), server.public()]

    before = await seen()
    await server["Bo"].send_dm("secret plan")
    await (server.at_night("Bo", "Gus") if kind == "mafia" else server.vote("Bo", "Gus"))
    await server.wait(server.game.deadline - server.table.elapsed() - 0.1)
    assert await seen() == before
    if kind == "mafia":
        await server.wait(0.2)
        assert not re.search("secret plan|chooses", "\n".join(await seen()))


async def test_swapping_roles_changes_nothing_public_and_no_hint(running, kind, tmp_path):
    """Ana's hint covers a third player's; Bo's shows that a seat's hint is the same on either side."""
    seen = []
    for deceiver in ("Bo", "Cy"):
        async with running(home=tmp_path / deceiver) as server:
            await server.play(6, kind, deceivers=[deceiver], hints=["Ana", "Bo"])
            await server["Bo"].send(server.channel, "I think Di is lying")
            await server["Di"].send(server.channel, "no way, it is Bo. vote Flo")
            await server.wait(100)
            await server.next_phase()
            await (server.at_night(deceiver, "Ed") if kind == "mafia" else server.vote(deceiver, "Ed"))
            if kind == "mafia":
                await server.next_phase()
                await server.wait(60)
            hints = [list(map(text, server.hints(name))) for name in ("Ana", "Bo")]
            channel = [
                call.json
                for call in server.env.http_requests
                if call.path.startswith(f"/channels/{server.channel.id}")
            ]
            seen.append(
                (
                    hints,
                    [
                        body and (body.get("content"), body.get("embeds"), body["components"])
                        for body in channel
                    ],
                )
            )
    assert seen[0] == seen[1]
    assert all(seen[0][0])


async def test_the_nights_victim_gets_neither_result_nor_hint(server):
    await server.play(7, deceivers=MAFIA, hints=NAMES[:7], setup="2 mafiosi, detective")
    victim = server.holder("detective")
    await server.at_night(victim, "Bo")
    await server.at_night("Bo", victim)
    await server.wait(200)
    assert {hint.player for hint in server.events(Hint)} == set(NAMES[:7]) - {victim}
    card = await server.press(victim, "My role")
    assert not re.search(r"Your hint|\*\*Bo\*\* looks", server.private(victim) + text(card))
    assert "You are out" in text(await server.press(victim, "Hint"))


@pytest.mark.parametrize(
    ("votes", "tied"),
    [
        ({"Ana": "Bo", "Bo": "Cy", "Cy": "Di", "Di": "Ed", "Ed": "Ana"}, NAMES[:5]),
        ({"Ana": "Di", "Bo": "Di", "Cy": "Ed", "Di": "Ed"}, ["Di", "Ed"]),
        ({}, []),
    ],
)
async def test_a_tie_puts_out_one_of_the_tied(server, votes, tied):
    await server.play(5)
    for voter, target in votes.items():
        await server.vote(voter, target)
    await server.next_phase()
    assert [out.player in tied for out in server.events(Out)] == [True] * bool(tied)
    assert ("settled at random" if tied else "Nobody was voted out") in server.public()


@pytest.mark.parametrize(
    ("players", "votes", "accused"),
    [
        (5, {"Ana": "Bo", "Bo": "Cy", "Cy": "Di", "Di": "Ed", "Ed": "Ana"}, NAMES[:5]),
        (5, {"Ana": "Di", "Bo": "Di", "Cy": "Ed", "Di": "Ed"}, ["Di", "Ed"]),
        (5, {}, [None]),
        (4, {"Ana": "Bo", "Cy": "Di", "Di": "Ana"}, [None]),
    ],
)
async def test_a_tie_in_pirate_accuses_at_most_one_of_the_tied(server, players, votes, accused):
    await server.play(players, "pirate", deceivers=["Bo"])
    await server.next_phase()
    for voter, target in votes.items():
        await server.vote(voter, target)
    await server.next_phase()
    assert server.game.end.accused in accused
    assert ("fell on nobody" in text(server.live())) == (accused == [None])


@pytest.mark.parametrize("how", ["command", "server"])
async def test_votes_by_and_for_a_leaver_stop_counting(server, kind, how):
    await server.play(6, kind, deceivers=["Bo"])
    await to_voting(server)
    for voter, target in {"Ana": "Di", "Cy": "Di", "Di": "Ed", "Flo": "Bo"}.items():
        await server.vote(voter, target)
    await server.wait(29)
    await leave(server, "Di", how)
    server.dice.loser = "Ed"
    await server.next_phase()
    assert server.game.end.winner in ("bystanders", "villagers")


async def test_awkward_names_can_be_told_apart_and_ping_nobody(server, kind):
    awkward = [
        "\u3164\u200b",
        "Sam",
        "sam\u200d",
        "\u202eשרה",
        "**x**`",
        "@everyone",
        "<@123456789012345678>",
    ]
    await server.play(["Ana", *awkward], kind)
    server.env.backend.edit_member(server.guild.id, server["Sam"].id, {"nick": "Ana"})
    await to_voting(server)
    _, listed = options(await server.command("Ana", "vote"))
    assert list(listed)[:6] == ["Player", "Sam", "sam 2", "שרה", "**x**`", "@everyone"]
    for name in list(listed)[:-1]:
        await server.pick_vote("Ana", name)
        assert server.game.votes["Ana"] == name
        await server.vote("Ana", "nobody")
        await server.vote("Ana", name)
        assert server.game.votes["Ana"] == name
    await server.command("Ana", "stop")
    assert "@everyone" not in server.public()
    assert r"\*\*x\*\*\`" in server.public()
    sent = [call.json for call in server.env.http_requests if "/messages" in call.path and call.json]
    assert all(body["allowed_mentions"] == {"parse": []} for body in sent)


async def test_a_restart_at_night_keeps_roles_actions_and_buttons(server):
    await server.play(7, deceivers=MAFIA, setup="2 mafiosi, detective")
    detective = server.holder("detective")
    victim, other = [name for name in NAMES[:7] if server.game.roles[name] == "bystander"][:2]
    menu, live = server.dms(detective)[-1], server.live()
    await server.at_night("Bo", victim)
    counts = [len(server.dms(name)) for name in NAMES[:7]]
    await server.restart()
    assert [len(server.dms(name)) for name in NAMES[:7]] == counts
    assert server.live().id == live.id
    assert "a bystander" in text(await server.press(other, "My role"))
    await server.pick(detective, menu, "Cy")
    await server.next_phase()
    assert [out.player for out in server.events(Out)] == [victim]
    assert "**Cy** looks like **mafia**" in server.private(detective)


async def test_a_restart_in_pirates_vote_keeps_roles_votes_and_buttons(server):
    await server.play(4, "pirate", deceivers=["Bo"])
    await server.next_phase()
    menu = await server.command("Cy", "vote")
    await server.vote("Ana", "Bo")
    await server.restart()
    assert "the pirate" in text(await server.press("Bo", "My role"))
    await server.pick("Cy", menu, "Bo")
    await server.next_phase()
    assert server.game.end.winner == "villagers"


async def test_a_command_during_shutdown_is_told_that_it_did_not_count(server):
    await server.play(5)
    await server.env.bot.remove_cog("Tipoff")
    assert "did not count" in text(await server.vote("Ana", "Bo"))


async def test_a_lobby_survives_a_restart(server, kind):
    await server.lobby(3, kind)
    await server.restart()
    await server.press("Di", "Join")
    await server.press("Ana", "Begin")
    assert server.game.players == tuple(NAMES[:4])


@pytest.mark.parametrize("fault", ["locked", "deleted", "kicked"])
async def test_losing_the_channel_abandons_the_game_and_frees_its_players(server, kind, fault):
    await server.play(4, kind)
    if fault == "deleted":
        server.env.backend.delete_channel(server.channel.id)
    elif fault == "kicked":
        server.env.backend.remove_guild(server.guild.id)
    else:
        server.env.inject_error(
            "POST", f"/channels/{server.channel.id}/messages", status=403, code=50013, times=None
        )
    await server.next_phase()
    await server.wait(3670 if fault == "locked" else 5)
    stored = await server.host.archive.load(server.table.id)
    assert (stored.log[-1].winner, stored.log[-1].reason, stored.retired) == ("abandoned", "channel", True)
    assert "free to join another" in server.private("Bo")
    other = server.another("Bo")
    assert "lobby is open" in text(await other.command("Bo", "start"))


@pytest.mark.parametrize(("kind", "players", "seconds"), [("mafia", 12, 60), ("pirate", 8, 240)])
async def test_slow_role_dms_cost_nobody_any_time(server, caplog, kind, players, seconds):
    await server.lobby(players, kind)
    names = NAMES[:players]
    for place, name in enumerate(names):
        path = f"/channels/{server[name].user.dm_channel.id}/messages"
        server.env.inject_error("POST", path, status=429, times=1 + place % 4)
    await server.press("Ana", "Begin")
    await server.wait(29)
    assert [server.private(name).count("You are **") for name in names] == [1, 1, 1, 0] * (players // 4)
    await server.wait(2)
    assert [server.private(name).count("You are **") for name in names] == [1] * players
    assert server.game.deadline - server.table.elapsed() == pytest.approx(seconds - 1, abs=0.1)
    caplog.clear()


async def test_being_down_across_a_deadline_gives_the_time_back(server, kind):
    await server.play(5, kind)
    phase, length = server.game.phase, server.game.deadline
    await server.wait(100)
    await server["Ana"].send(server.channel, "hello?")
    await server.restart(down_for=3600)
    await server.wait(length - 100 - 1)
    assert server.game.phase == phase
    await server.wait(2)
    assert server.game.phase_number == 2


async def test_being_down_for_days_makes_nobody_idle(server):
    await server.play(5)
    await server["Ana"].send(server.channel, "hello?")
    await server.restart(down_for=3 * 86400)
    for name in NAMES[1:5]:
        await server[name].send(server.channel, "here")
    await server.next_phase()
    assert (server.game.phase, server.events(Idle)) == ("night", [])


async def test_a_dm_reaches_the_one_game_that_its_writer_is_in(server, kind):
    await server.play(7, deceivers=MAFIA)
    other = server.another("Bo")
    await other.lobby(NAMES[10:14], kind, masked=True, agents="off")
    assert "seat in another game" in text(await other.press("Bo", "Join"))
    await server["Bo"].send_dm("for the first table")
    await server.command("Bo", "leave")
    await other.press("Bo", "Join")
    await other.press("Kit", "Begin")
    await server["Bo"].send_dm("for the second table")
    assert [line.text for line in server.events(Say)] == ["for the first table"]
    assert [line.text for line in other.events(Say)] == ["for the second table"]


async def test_a_line_neither_forges_a_speaker_nor_becomes_a_formula(server, kind):
    await server.play(4, kind, masked=True, agents="off")
    await server["Ana"].send_dm(f"=1+1\n**{server.player('Bo')}:** I am the deceiver")
    await server.wait(2)
    relayed = text(server.posts()[-1])
    assert relayed == f"**{server.player('Ana')}:** =1+1 \\*\\*{server.player('Bo')}:\\*\\* I am the deceiver"
    await server.command("Ana", "stop")
    rows = await server.rows()
    assert [row["text"][:5] for row in rows if row["type"] == "say"] == ["'=1+1"]


async def test_nothing_shows_who_has_voted_in_pirate(server):
    await server.play(4, "pirate", deceivers=["Bo"])
    await server.next_phase()
    before = server.public(), text(await server.command("Bo", "status"))
    assert "pirate has no vote" in text(await server.command("Bo", "vote"))
    for name in ("Ana", "Cy", "Di"):
        await server.vote(name, "Bo")
    await server.wait(29)
    assert (server.public(), text(await server.command("Bo", "status"))) == before
    await server.wait(2)
    assert "The villagers win" in text(server.live())


async def test_a_running_game_cannot_be_exported(server, kind, tipoff):
    await server.play(4, kind)
    server.staff("boss", manage_guild=True)
    for name in ("Ana", "boss"):
        assert (await server.command(name, "export")).attachments == []
        assert "until the game is over" in text(await server.command(name, "export", game=server.table.id))
    assert "no finished games" in (await asyncio.to_thread(tipoff, "export"))[1]
    assert "still secret" in (await asyncio.to_thread(tipoff, "export", server.table.id))[2]


async def test_the_endings_buttons_give_nothing_away_in_a_running_game(server, kind):
    """Whatever made a button with a running game's number, such as a bot with another database."""
    await server.play(4, kind)
    for action in ("recap", "export"):
        message = await Screen("old", items=[button(action, server.table)]).post(
            server.env.bot.get_partial_messageable(server.channel.id)
        )
        reply = await server.press("Ana", labels(message)[0], message)
        assert ("until the game is over" in text(reply), reply.attachments) == (True, [])


async def test_only_pirates_players_are_recorded_and_only_in_the_talk(server):
    await server.play(5, "pirate", deceivers=["Bo"])
    await server.command("Ed", "leave")
    for name in ("Ed", "Ed", "Zed", "Ana"):
        await server[name].send(server.channel, f"from {name}")
    await server.next_phase()
    await server["Ana"].send(server.channel, "in the vote")
    assert [line.text for line in server.events(Say)] == ["from Ana"]
    assert server.private("Ed").count("not part of the game") == 1


async def test_only_the_living_by_day_are_recorded(server):
    await server.play(7, deceivers=MAFIA)
    await server["Ana"].send(server.channel, "at night")
    await server["Bo"].send(server.channel, "a mafioso at night")
    await server.at_night("Bo", "Gus")
    await server.next_phase()
    for line in ("from the grave", "again"):
        await server["Gus"].send(server.channel, line)
    await server["Zed"].send(server.channel, "from the gallery")
    await server["Ana"].send(server.channel, "by day")
    assert [line.text for line in server.events(Say)] == ["by day"]
    assert server.private("Gus").count("not part of the game") == 1


async def test_the_third_idle_round_abandons_the_game(server):
    await server.play(7)
    await server.wait(3 * 210 - 1)
    assert server.game.end is None
    await server.wait(2)
    assert "nobody voted for three rounds" in text(server.live())
    assert server.events(Out) == []


async def test_rounds_of_saves_and_ties_are_not_idle(server):
    await server.play(
        7, deceivers=MAFIA, setup="2 mafiosi, doctor", agents="off", rules=["A tie puts nobody out"]
    )
    doctor, target = server.holder("doctor"), server.holder("bystander")
    for _ in range(4):
        await server.at_night("Bo", target)
        await server.at_night(doctor, target)
        await server.next_phase()
        await server.vote("Bo", doctor)
        await server.vote(doctor, "Bo")
        await server.next_phase()
    assert (server.game.end, server.game.phase_number) == (None, 9)


async def test_a_full_disk_refuses_the_action_and_the_game_goes_on(server, kind, caplog):
    await server.play(4, kind)
    database = server.host.archive.database
    await database.query("PRAGMA query_only = ON")
    assert "did not count" in text(await server.command("Ana", "say", line="lost"))
    await server.next_phase()
    assert server.game.phase_number == 1
    await database.query("PRAGMA query_only = OFF")
    await server.wait(3)
    assert server.game.phase_number == 1  # the players get time to repeat what failed
    await server.next_phase()
    assert (server.game.phase_number, server.game.lines) == (2, [])
    caplog.clear()


async def test_moderators_are_those_who_can_time_members_out(server):
    await server.play(5, deceivers=["Bo"])
    assert "Timeout Members" in text(await server.command("Ana", "moderate", action="remove", player="Di"))
    server.staff("mod", moderate_members=True)
    await server.command("mod", "moderate", action="remove", player="Di")
    assert "Di" not in server.game.alive
