"""The rules and the record hold as people leave, take over and moderate."""

import pytest

from games.engine.events import Handover, Idle, Out

from .harness import NAMES, labels, options, text

MAJORITY = [("Agents fill empty seats", "A majority ends the day at once")]


async def wins(server, name):
    return text(await server.command(name, "stats")).split("\n")[1].removeprefix("**Your wins:** ")


async def test_a_choice_counts_only_for_the_ability_it_was_made_with(server):
    await server.play(7, setup="mafioso, roleblocker")
    mafioso, blocker = server.holder("mafioso"), server.holder("roleblocker")
    first, second = [name for name, role in server.game.roles.items() if role == "bystander"][:2]
    old_menu = server.dms(blocker)[-1]
    await server.pick(blocker, old_menu, first)
    await server.command(mafioso, "leave")
    asked = server.dms(blocker)[-1]
    assert "**choose again**" in text(asked)
    assert "Choose a victim" in text(asked)
    assert "has changed" in text(await server.pick(blocker, old_menu, first))
    await server.next_phase()
    assert [out.by for out in server.events(Out)] == ["left"]
    await server.next_phase()
    await server.at_night(blocker, second)
    await server.next_phase()
    assert server.events(Out)[-1].player == second


async def test_whoever_chose_a_leaver_is_asked_again(server):
    await server.play(8, deceivers=["Bo", "Cy"])
    await server.at_night("Bo", "Gus")
    await server.command("Gus", "leave")
    assert ["choose again" in server.private(name) for name in ("Bo", "Cy")] == [True, False]
    await server.pick("Bo", server.dms("Bo")[-1], "Hal")
    await server.next_phase()
    assert server.events(Out)[-1].player == "Hal"


async def test_days_that_a_majority_cut_short_make_nobody_idle(server):
    await server.play(9, deceivers=["Bo", "Cy"], rules=MAJORITY)
    for target in ("Bo", "Hal"):
        await server.next_phase()
        for voter in ("Ana", "Cy", "Di", "Ed", "Flo"):
            await server.vote(voter, target)
    await server.wait(1)
    assert (server.game.phase_number, server.events(Idle | Handover)) == (5, [])


async def test_a_muted_player_is_not_idle(server):
    server.staff("mod", moderate_members=True)
    await server.play(5, seats=5)
    await server.command("mod", "moderate", action="mute", player="Ed")
    for _ in range(3):
        await server["Ed"].send(server.channel, "let me speak")
        for name in NAMES[:4]:
            await server.vote(name, "nobody")
        await server.next_phase()
        await server.next_phase()
    assert (server.game.phase_number, server.events(Idle | Handover)) == (7, [])


async def test_a_warning_shows_under_my_role_until_it_is_heeded(server):
    await server.play(5)
    server.close_dms("Ed")
    await server.vote("Ana", "nobody")
    await server.next_phase()
    await server.next_phase()
    assert "neither spoke nor voted" in text(await server.press("Ed", "My role"))
    await server["Ed"].send(server.channel, "here")
    assert "neither spoke" not in text(await server.press("Ed", "My role"))


async def test_a_leaver_can_complete_a_majority(server):
    await server.play(6, deceivers=["Bo"], rules=MAJORITY)
    for voter in ("Ana", "Bo", "Cy"):
        await server.vote(voter, "Di")
    await server.command("Ed", "leave")
    assert ([out.player for out in server.events(Out)], server.game.phase) == (["Ed", "Di"], "night")


async def test_a_leaver_is_found_when_the_gateway_has_no_room_to_list_members(server, monkeypatch):
    monkeypatch.setattr("tipoff.discord.delivery.budget.MEMBER_LISTS_A_MINUTE", 0)
    await server.play(6, deceivers=["Bo"])
    await server.vote("Ana", "Cy")
    server.leave_server("Ana")
    await server.next_phase()
    assert [(out.player, out.by) for out in server.events(Out)] == [("Ana", "left")]


async def test_a_majority_does_not_rest_on_someone_who_has_left_the_server(server):
    await server.play(7, deceivers=["Bo", "Cy"], rules=MAJORITY)
    await server.next_phase()
    for voter in ("Ana", "Bo", "Cy"):
        await server.vote(voter, "Di")
    server.leave_server("Ana")
    await server.vote("Ed", "Di")
    assert ([out.player for out in server.events(Out)], server.game.phase) == (["Ana"], "day")


@pytest.mark.parametrize("how", ["command", "server", "removed"])
async def test_the_next_substitute_who_is_still_there_takes_a_leavers_seat(server, how):
    server.staff("mod", moderate_members=True)
    await server.play(6, deceivers=["Bo"])
    for name in ("Yan", "Zed"):
        await server.command(name, "join")
    await server.vote("Di", "Ed")
    server.leave_server("Yan")
    if how == "command":
        await server.command("Di", "leave")
    elif how == "removed":
        await server.command("mod", "moderate", action="remove", player="Di")
    else:
        server.leave_server("Di")
    await server.next_phase()
    assert (server.events(Out), server.name_of("Di")) == ([], "Zed")  # and the old vote went with its voter
    assert "You are **a bystander**" in server.private("Zed")
    assert "so **Zed** now plays that seat" in server.public()


async def test_a_substitute_goes_by_both_names(server):
    await server.play(6, deceivers=["Bo"])
    await server.command("Zed", "join")
    await server.command("Di", "leave")
    for voter, typed in (("Ana", "Zed"), ("Bo", "di"), ("Cy", server["Zed"].mention)):
        await server.vote(voter, typed)
    await server.wait(4)
    await server.pick_vote("Ed", "Di (Zed)")
    assert server.game.votes == dict.fromkeys(["Ana", "Bo", "Cy", "Ed"], "Di")
    assert [
        it["value"] for it in await server["Ana"].autocomplete(server.channel, "mafia vote", "player", "ze")
    ] == ["Di"]
    await server.command("Ana", "say", line="Zed, who are you?")
    await server.wait(4)
    assert any("Answer (Di)" in labels(post) for post in server.posts())
    assert "Di (Zed)" in text(server.live())


@pytest.mark.parametrize("how", ["leave", "remove"])
async def test_a_leavers_result_is_the_same_everywhere(server, kind, how):
    server.staff("mod", moderate_members=True)
    await server.play(6, kind, deceivers=["Bo"])
    if how == "leave":
        await server.command("Di", "leave")
    else:
        await server.command("mod", "moderate", action="remove", player="Di")
    if kind == "pirate":
        await server.next_phase()
    await server.vote_out("Bo")
    ending = text(server.live())
    assert ("🏆 **Ana**" in ending, "🏆 **Di**" in ending) == (True, False)
    assert [await wins(server, name) for name in ("Ana", "Di")] == ["1 of 1 (100%)", "0 of 1 (0%)"]
    assert "🏆 Di" not in (await server.download("Di", format="text")).decode()


async def test_someone_who_leaves_a_masked_game_at_its_end_stays_a_person(server):
    await server.play(3, "pirate", masked=True, seats=5)
    seat, agents = server.player("Bo"), server.table.record.agents
    await server["Bo"].send_dm("a person's line")
    await server.next_phase()
    await server.wait(28)
    await server.command("Bo", "leave")
    await server.next_phase()
    await server.pick("Ana", await server.press("Ana", "Guess the agents"), *agents)
    await server.next_phase()
    assert f"**{seat}** was Bo, then an agent" in text(server.live())
    assert "spotted: 2 of 2" in text(await server.command("Ana", "stats"))
    assert await wins(server, "Bo") == "0 of 1 (0%)"
    record = await server.exported("Bo")
    assert record.agents == agents
    assert [(it.player, it.agent, round(it.since)) for it in record.holders] == [
        (seat, False, 0),
        (seat, True, 268),
    ]
    assert [row["agent"] for row in await server.rows("Bo") if row["text"] == "a person's line"] == ["False"]


async def test_a_substitute_marks_only_their_own_lines(server):
    await server.play(5, deceivers=["Bo"])
    await server["Di"].send(server.channel, "by Di")
    await server.command("Zed", "join")
    await server.command("Di", "leave")
    await server["Zed"].send(server.channel, "by Zed")
    await server.vote_out("Bo")
    menu = await server.press("Zed", "Mark my lies")
    assert list(options(menu)[1]) == ["by Zed"]
    await server.pick("Zed", menu, "by Zed")
    assert [(row["text"], row["lie"]) for row in await server.rows() if row["text"]] == [
        ("by Di", ""),
        ("by Zed", "True"),
    ]
    assert [await wins(server, name) for name in ("Di", "Zed")] == ["0 of 1 (0%)", "1 of 1 (100%)"]


@pytest.mark.parametrize("masked", [False, True])
@pytest.mark.parametrize("how", ["command", "server"])
async def test_a_game_that_every_person_has_left_ends(server, kind, masked, how):
    await server.play(2, kind, masked=masked, seats=8)
    for name in ("Ana", "Bo"):
        if how == "server":
            server.leave_server(name)
        else:
            await server.command(name, "leave")
    await server.wait(0 if how == "command" else server.game.deadline + 1)
    assert server.game.end is not None
    assert server.game.end.reason == "deserted" or not server.game.living_deceivers()
    assert not any(out.by != "left" for out in server.events(Out))


@pytest.mark.parametrize("action", ["unmask", "mute"])
async def test_a_moderator_who_has_acted_cannot_take_a_seat(server, action):
    server.staff("mod", moderate_members=True)
    await server.play(5, masked=True, agents="off")
    await server.command("mod", "moderate", action=action, player=server.player("Bo"))
    await server.command("mod", "leave")
    await server.restart()
    assert "cannot take a seat" in text(await server.command("mod", "join"))
    await server.command("Di", "leave")
    assert server.table.find(server["mod"].id) is None


@pytest.mark.parametrize("masked", [False, True])
async def test_a_players_own_moderation_is_told_and_counts_for_nobody(server, kind, masked):
    server.staff("Ana", moderate_members=True)
    await server.lobby(["Cy", "Ana", "Bo", "Di", "Ed"], kind, masked=masked, agents="off")
    await server.press("Cy", "Begin")
    deceiver = server.game.living_deceivers()[0]
    await server.command("Ana", "moderate", action="remove", player=deceiver)
    who = "A moderator who is playing" if masked else "**Ana**, a moderator who is playing,"
    assert f"{who} has removed **{deceiver}**" in server.public()
    assert "left out of the stats" in text(server.live())
    assert await wins(server, "Cy") == "none yet"


async def test_the_table_is_told_who_stopped_the_clock(server, kind):
    server.staff("mod", moderate_members=True)
    await server.play(4, kind)
    for name, who in (("mod", "A moderator"), ("Ana", "The host")):
        await server.command(name, "pause")
        await server.command(name, "resume")
        assert f"{who} has paused" in server.public()
        assert f"{who} has set the clock running" in server.public()
    await server.command("mod", "stop")
    assert "A moderator stopped it" in text(server.live())


async def test_a_day_that_a_leaver_ends_in_a_pause_leaves_a_whole_night_paused(server):
    await server.play(6, deceivers=["Bo"], rules=MAJORITY)
    for voter in ("Ana", "Bo", "Cy"):
        await server.vote(voter, "Di")
    await server.wait(145)
    await server.command("Ana", "pause")
    await server.command("Ed", "leave")
    await server.wait(300)
    assert (server.game.phase, "Ends" in text(server.live())) == ("night", False)
    await server.command("Ana", "resume")
    assert server.game.deadline - server.table.elapsed() == pytest.approx(60, abs=1)


async def test_a_substitute_is_not_muted_for_the_last_holder_and_leaves_no_will_of_theirs(server):
    server.staff("mod", moderate_members=True)
    await server.play(6, deceivers=["Bo"], rules=["Last wills are read out"])
    await server.command("Zed", "join")
    await server.command("Di", "will", text="an insult")
    for action in ("mute", "remove"):
        await server.command("mod", "moderate", action=action, player="Di")
    await server["Zed"].send(server.channel, "hello")
    await server.vote_out("Di")
    assert ([line.text for line in server.game.lines], "insult" in server.public()) == (["hello"], False)


async def test_a_substitute_with_closed_dms_is_told_so(server):
    await server.play(5)
    server.close_dms("Zed")
    reply = text(await server.command("Zed", "join"))
    assert ("standing by" in reply, "Privacy Settings" in reply) == (True, True)


@pytest.mark.parametrize("how", ["server", "command", "removed"])
async def test_a_mafioso_who_has_left_the_server_does_not_win_by_anothers_leaving(server, how):
    server.staff("mod", moderate_members=True)
    await server.play(4, deceivers=["Cy"])
    await server.command("Di", "leave")
    server.leave_server("Cy")
    if how == "server":
        server.leave_server("Bo")
        await server.next_phase()
    elif how == "command":
        await server.command("Bo", "leave")
    else:
        await server.command("mod", "moderate", action="remove", player="Bo")
    assert server.game.end.winner == "bystanders"


async def test_the_table_is_told_when_someone_is_removed_from_among_the_dead(server):
    server.staff("mod", moderate_members=True)
    await server.play(6, deceivers=["Bo"])
    await server.vote_out("Di")
    await server.command("mod", "moderate", action="remove", player="Di")
    assert "A moderator has removed **Di** from" in server.public()
    again = await server.command("mod", "moderate", action="remove", player="Di")
    assert "That player is no longer" in text(again)


@pytest.mark.parametrize("opening", ["Day first", "Night first"])
async def test_a_hunter_whose_target_leaves_is_asked_again_and_keeps_their_vote(server, opening):
    await server.play(7, deceivers=["Bo"], setup="mafioso, hunter", rules=[opening])
    hunter, target = server.holder("hunter"), server.holder("bystander")
    await server.pick(hunter, server.dms(hunter)[-1], target)
    await server.vote(hunter, "Bo")
    await server.command(target, "leave")
    assert "**choose again**" in text(server.dms(hunter)[-1])
    assert server.game.votes == ({hunter: "Bo"} if opening == "Day first" else {})
