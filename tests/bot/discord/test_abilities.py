"""Each kind of action, by Discord's menus."""

import shutil

import pytest
from msgspec.structs import replace

from games.engine.events import Out
from games.mafia.roles import ROLES
from tipoff.presentation import catalogue

from .harness import components, labels, options, text


def plain_town(server, count):
    return [player for player, role in server.game.roles.items() if role == "bystander"][:count]


def outs(server):
    return [out.player for out in server.events(Out)]


async def test_cupid_picks_two_and_they_die_together(server):
    await server.play(8, setup="mafioso, cupid")
    cupid, (first, second) = server.holder("cupid"), plain_town(server, 2)
    again = await server.pick(cupid, server.dms(cupid)[-1], first)
    assert first not in options(again)[1]
    assert f"You chose **{first}, {second}**" in text(await server.pick(cupid, again, second))
    await server.next_phase()
    assert f"You and **{second}** are now lovers" in server.private(first)
    assert "lover" not in server.public()
    await server.vote_out(first)
    assert (outs(server), f"**{second}** dies with their lover" in server.public()) == ([first, second], True)


async def test_the_witch_is_asked_whom_and_then_onto_whom(server):
    await server.play(8, setup="mafioso, witch")
    witch, mafioso, (meant, hit) = server.holder("witch"), server.holder("mafioso"), plain_town(server, 2)
    await server.at_night(mafioso, meant)
    onto = await server.at_night(witch, mafioso)
    assert components(onto)[0].placeholder == "On whom do they use their ability?"
    await server.restart()
    await server.pick(witch, onto, hit)
    await server.next_phase()
    assert outs(server) == [hit]


async def test_a_jack_of_all_trades_has_a_menu_for_each_and_the_last_choice_stands(server):
    await server.play(8, setup="mafioso, jack of all trades")
    jack, mafioso = server.holder("jack of all trades"), server.holder("mafioso")
    prompt = server.dms(jack)[-1]
    menus = [menu.placeholder for menu in components(prompt)]
    await server.pick(jack, prompt, mafioso, index=menus.index("Choose a victim."))
    await server.pick(jack, prompt, mafioso, index=menus.index("Whom do you investigate tonight?"))
    assert f"Investigate: **{mafioso}**" in text(await server.press(jack, "My role"))
    await server.next_phase()
    assert (outs(server), f"**{mafioso}** looks like **mafia**" in server.private(jack)) == ([], True)
    assert "Investigate: 0 uses left" in server.private(jack)
    await server.next_phase()
    assert [it.placeholder for it in components(server.dms(jack)[-1])] == [
        it for it in menus if "investigate" not in it
    ]


async def test_a_day_vigilante_confirms_and_shoots_in_mid_day_unseen(server):
    await server.play(8, setup="2 mafiosi, day vigilante", rules=["Day first"])
    shooter, mafioso = server.holder("day vigilante"), server.holder("mafioso")
    assert labels(server.live()) == ["My role", "Hint", "Ready to move on"]
    await server.vote(shooter, mafioso)
    sure = await server.at_night(shooter, mafioso)
    assert "Nothing was done" in text(await server.pick(shooter, sure, "No"))
    sure = await server.pick(shooter, server.dms(shooter)[-1], mafioso)
    assert outs(server) == []
    await server.pick(shooter, sure, "Yes")
    assert (outs(server), server.game.phase) == ([mafioso], "day")
    assert f"**{mafioso}** has been shot. They were **a mafioso**." in server.public()
    assert "shoots" not in server.public()
    assert components(await server.press(shooter, "My role")) == []


async def test_a_day_shooters_dm_is_held_though_no_night_has_been(server):
    await server.play(7, setup="mafioso, day vigilante", rules=["Day first"], masked=True, agents="off")
    await server[server.name_of(server.holder("day vigilante"))].send_dm("shoot the loud one")
    assert server.game.lines == []


async def test_a_hunters_aim_lasts_from_night_into_day(server):
    await server.play(8, setup="2 mafiosi, hunter")
    hunter, mafioso = server.holder("hunter"), server.holder("mafioso")
    await server.at_night(hunter, mafioso)
    await server.next_phase()
    assert f"Aim: **{mafioso}**" in text(await server.press(hunter, "My role"))
    await server.vote_out(hunter)
    assert (outs(server), "shot by the dying hunter" in server.public()) == ([hunter, mafioso], True)


async def test_modifiers_are_typed_dealt_and_obeyed(server):
    await server.play(8, setup="goon, even night seer, 1-shot vig, bulletproof VT")
    cop, vigilante, armoured = map(
        server.holder, ("even-night detective", "1-shot vigilante", "bulletproof bystander")
    )
    assert "You are **an even-night detective**" in server.private(cop)
    assert components(await server.press(cop, "My role")) == []
    await server.at_night(vigilante, armoured)
    await server.next_phase()
    await server.next_phase()
    assert outs(server) == []
    assert [len(components(await server.press(name, "My role"))) for name in (cop, vigilante)] == [1, 0]


async def test_who_knows_whom(server):
    await server.play(10, setup="mafioso, traitor, 2 neighbours, innocent child, executioner")
    mafioso, traitor, neighbour, child, executioner = map(
        server.holder, ("mafioso", "traitor", "neighbour", "innocent child", "executioner")
    )
    assert f"**{child}** is **an innocent child**" in server.public()
    assert (mafioso in text(server.dms(traitor)[1]), traitor in text(server.dms(mafioso)[1])) == (True, False)
    assert server.private(executioner).count("Your target is") == 1
    for name in (mafioso, traitor, neighbour):
        await server[name].send_dm(f"from {name}")
    heard = {
        name: [it for it in server.people if f"from {name}" in server.private(it)]
        for name in (mafioso, traitor, neighbour)
    }
    assert heard == {
        mafioso: [],
        traitor: [],
        neighbour: [it for it in server.game.team(neighbour) if it != neighbour],
    }


async def test_several_sides_can_win(server):
    await server.play(6, setup="mafioso, survivor")
    survivor = server.holder("survivor")
    await server.vote_out(server.holder("mafioso"))
    assert f"🏆 **{survivor}** was a survivor" in text(server.live())
    assert "wins:** 1 of 1" in text(await server.command(survivor, "stats"))


async def test_roles_are_listed_and_looked_up_by_any_name(server):
    listed = text(await server.command("Ana", "roles"))
    assert len(ROLES) >= 32
    assert all(role.replace("cupid", "Cupid") in listed for role in ROLES)
    found = text(await server.command("Ana", "roles", role="2 shot seer"))
    assert found.startswith("2-shot detective")
    assert "looks like mafia. 2 times a game." in found
    assert text(await server.command("Ana", "roles", role="jailkeper")).startswith("Jailkeeper")
    assert "no role called" in text(await server.command("Ana", "roles", role="qqqq"))
    offered = await server["Ana"].autocomplete(server.channel, "mafia roles", "role", "werew")
    assert offered[0]["value"] == "mafioso"
    await server.play(5, setup="godfather")
    assert "**godfather**: At night, you may choose a victim. To a detective you look innocent." in text(
        await server.command("Ana", "roles")
    )


@pytest.fixture
def other_language(tmp_path, monkeypatch):
    """English, with a few lines changed."""
    for language in ("en", "da"):
        shutil.copytree(catalogue.LOCALES / "en", tmp_path / "locales" / language)
    changed = "button-role = Min rolle\ncard-heading = Din rolle\nrefused-self_vote = Ikke dig selv.\n"
    (tmp_path / "locales" / "da" / "a.ftl").write_text(changed)
    monkeypatch.setattr(catalogue, "LOCALES", tmp_path / "locales")
    yield "da"
    catalogue.load_catalogue.cache_clear()


async def test_each_table_speaks_its_own_language(server, other_language):
    other = server.another()
    await other.play(["Kit", "Lou", "Max", "Ned"])
    await server.lobby(4)
    await server.host.lobbies.configure(
        server.table, replace(server.table.record.settings, language=other_language)
    )
    await server.press("Ana", "Begin")
    assert (labels(server.live())[0], labels(other.live())[0]) == ("Min rolle", "My role")
    assert ("Din rolle" in server.private("Ana"), "Your role" in other.private("Kit")) == (True, True)
    assert text(await server.vote("Ana", "Ana")) == "Ikke dig selv."
    assert text(await other.vote("Kit", "Kit")) == "You cannot vote for yourself."
