"""Narrators and spectators: what each sees, who hears them, and that neither ever gets a seat."""

import json

from games.engine import events as ev

from .harness import NAMES, labels, text

SEATED = NAMES[1:8]


async def narrated(server, **settings):
    """Ana narrates a game of `sleuth`, which opens at night, for the seven after her."""
    await server.lobby(NAMES[:8], setup="sleuth", **settings)
    assert "You are the narrator" in text(await server.press("Ana", "Narrate"))
    server.dice.deceivers = ("Bo", "Cy")
    await server.press("Ana", "Begin")


async def test_a_narrator_gives_up_their_seat_and_sees_every_secret(server):
    await server.lobby(NAMES[:8], setup="sleuth")
    await server.press("Ana", "Narrate")
    await server.wait(5)
    assert "**Ana** narrates, and sees every role" in text(server.live())
    assert "cannot take a seat" in text(await server.press("Ana", "Join"))
    server.dice.deceivers = ("Bo", "Cy")
    await server.press("Ana", "Begin")
    assert list(server.game.players) == SEATED
    detective = server.holder("detective")
    await server["Bo"].send_dm("quietly now")
    await server.at_night("Bo", server.holder("doctor"))
    await server.at_night(detective, "Cy")
    await server.next_phase()
    await server.wait(5)
    for seen in (server.private("Ana"), text(await server.press("Ana", "My role"))):
        assert "**Bo**: mafioso" in seen and f"**{detective}**: detective" in seen
        assert "quietly now" in seen and f"{detective} learns:" in seen
    assert "quietly now" not in server.public()
    assert "cannot take a seat" in text(await server.command("Ana", "join"))
    await server.command("Ana", "leave")
    assert "cannot take a seat" in text(await server.command("Ana", "join"))
    told = server.private("Ana")
    await server.next_phase()
    await server.wait(5)
    assert server.private("Ana") == told


async def test_only_the_host_or_a_moderator_narrates(server):
    await server.lobby(5)
    assert "Only the host" in text(await server.press("Bo", "Narrate"))
    server.staff("mod", manage_messages=True)
    assert "You are the narrator" in text(await server.press("mod", "Narrate"))
    await server.wait(4)
    assert "Narrate" not in labels(server.live())


async def test_a_narrators_flavour_is_public_text_but_their_dm_is_held(server):
    await narrated(server)
    await server.command("Ana", "say", line="Fog rolls in @everyone")
    await server["Ana"].send_dm("Bo is doing well as mafia")
    await server.wait(5)
    assert "📖 **Narrator:** Fog rolls in @\u200beveryone" in server.public()
    assert "doing well" not in server.public() and "Not sent yet" in server.private("Ana")
    form = await server.press("Ana", "Post flavour", await server.press("Ana", "My role"))
    await server.fill("Ana", form, "A door creaks")
    await server.wait(5)
    assert "A door creaks" in server.public()
    assert server.game.lines == []


async def test_a_spectator_talks_with_the_dead_and_sees_no_living_secret(server):
    await server.play(7, setup="sleuth", deceivers=("Bo", "Cy"))
    victim = server.holder("doctor")
    await server["Bo"].send_dm("the doctor first")
    await server.at_night("Bo", victim)
    await server.at_night(server.holder("detective"), "Cy")
    await server.next_phase()
    held = await server.command(victim, "say", line="before anyone watched")
    await server.confirm(victim, held, "Those who are out")
    await server.press("Zed", "Watch", await server.press("Zed", "My role"))
    await server[victim].send_dm("it was Bo, surely")
    await server["Zed"].send_dm("I think so too")
    await server.vote_out("Bo")
    await server["Cy"].send_dm("alone now")
    await server.wait(5)
    assert "**Zed** is watching" in server.private(victim) and "I think so too" in server.private(victim)
    for seen in (server.private("Zed"), text(await server.press("Zed", "My role"))):
        assert "it was Bo, surely" in seen and "is voted out" in seen and "Night 2" in seen
        assert not any(it in seen for it in ("doctor first", "alone now", "before anyone", "detective", "Cy"))
    everyone_alive = "".join(map(server.private, server.game.alive)) + server.public()
    assert "think so too" not in everyone_alive and "Zed" not in everyone_alive
    assert "cannot take a seat" in text(await server.command("Zed", "join"))


async def test_a_player_cannot_watch_their_own_game_even_after_leaving_it(server):
    await server.play(7, deceivers=("Bo", "Cy"))
    await server.command("Di", "leave")
    for name in ("Di", "Ed"):
        assert "cannot be a spectator" in text(await server.command(name, "watch"))


async def test_a_substitute_who_watches_loses_their_place(server):
    await server.play(7, deceivers=("Bo", "Cy"))
    await server.command("Zed", "join")
    await server.command("Zed", "watch")
    await server.command("Di", "leave")
    assert "Di" not in server.game.alive and not server.events(ev.Handover)


async def test_a_spectator_with_a_seat_elsewhere_picks_where_a_dm_goes(server):
    await server.play(7, deceivers=("Bo", "Cy"))
    other = server.another("Bo")
    await other.play(NAMES[8:15])
    await other.command("Bo", "watch")
    await server["Bo"].send_dm("kind words")
    assert {
        f"My team · Mafia game {server.table.id}",
        f"Those who are out · Mafia game {other.table.id}",
    } < set(labels(server.dms("Bo")[-1]))
    assert not server.events(ev.Say) and not other.events(ev.SpectatorSay)


async def test_a_removed_spectator_hears_no_more_and_cannot_return(server):
    await server.play(7, deceivers=("Bo", "Cy"))
    await server.command("Zed", "watch")
    server.staff("mod", manage_messages=True)
    assert "no longer watching" in text(
        await server.command("mod", "moderate", action="remove", player="zed")
    )
    await server.wait(5)
    told = server.private("Zed")
    await server.next_phase()
    await server.wait(5)
    assert server.private("Zed") == told
    assert "cannot come back" in text(await server.command("Zed", "watch"))


async def test_watchers_miss_nothing_and_get_nothing_twice_over_a_restart(server):
    await narrated(server)
    await server["Bo"].send_dm("first")
    await server["Bo"].send_dm("second")
    await server.restart(down_for=600)
    await server["Bo"].send_dm("third")
    await server.wait(5)
    assert [server.private("Ana").count(it) for it in ("**Bo**: mafioso", "first", "second", "third")] == [
        1
    ] * 4


async def test_a_watchers_words_are_exported_copied_and_erased(server):
    await narrated(server)
    await server.command("Zed", "watch")
    await server.command("Ana", "say", line="Rain on the roof")
    await server.command("Zed", "say", line="Ana tells it well")
    await server.command("Ana", "stop")
    await server.wait(10)
    exported = (await server.download("Ana", format="text", game=server.table.id)).decode()
    assert "Narrator: Rain on the roof" in exported and "Zed (watching): Ana tells it well" in exported
    [copy] = (await server.command("Ana", "tipoff data")).attachments
    [game] = json.loads(await copy.read())["games"]
    assert [it["text"] for it in game["events"]] == ["Rain on the roof"]
    await server.press("Ana", "Erase my data", await server.command("Ana", "tipoff erase"))
    exported = (await server.download("Bo", format="text")).decode()
    assert "Rain" not in exported and "Zed (watching): [erased] tells it well" in exported
