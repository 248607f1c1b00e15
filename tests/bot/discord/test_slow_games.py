"""Alerts, holding a slow seat beside a quick one, and ending a phase early."""

import pytest

from games.engine import events as ev
from games.engine.game import LAST_CALL_SECONDS

from .harness import NAMES, labels, text

READY = "Ready to move on"
SLOW = {"day": "30m", "night": "15m"}


async def test_alerts_go_only_to_those_who_asked_once_each_even_over_a_restart(server):
    await server.play(7, deceivers=("Bo", "Cy"), **SLOW)
    for name in ("Di", "Ed", "Flo", "Flo"):
        await server.press(name, "Alerts on/off")
    await server.next_phase()
    await server.vote("Ed", "Bo")
    assert server.private("Di").count("🔔") == 1 and "Day 1" in server.private("Di")
    await server.restart()
    await server.wait(23 * 60)
    assert server.private("Di").count("⏳") == 1  # the night's
    await server.wait(2 * 60)
    assert "you have not made your choice" in text(server.dms("Di")[-1])
    assert "⏳" in text(server.dms("Ed")[-1]) and "choice" not in text(server.dms("Ed")[-1])
    await server.restart()
    assert [server.private("Di").count(mark) for mark in "🔔⏳"] == [1, 2]
    assert not any(mark in server.private(name) for mark in "🔔⏳" for name in ("Ana", "Flo"))


async def test_a_slow_seat_does_not_block_a_quick_one_but_a_quick_seat_does(server):
    await server.play(7, deceivers=("Bo", "Cy"), **SLOW)
    quick, third = server.another("Bo"), server.another("Bo", name="Third")
    await quick.play(["Bo", *NAMES[8:14]], deceivers=("Bo", "Ivy"))
    assert "Bo" in quick.game.alive and "Alerts on/off" not in labels(quick.live())
    assert "seat in another game" in text(await third.command("Bo", "start"))
    await server["Bo"].send_dm("which team is this for")
    assert not server.events(ev.Say) and not quick.events(ev.Say)
    await quick.confirm("Bo", server.dms("Bo")[-1], "My team")
    assert "which team" in quick.private("Ivy") and "which team" not in server.private("Cy")


@pytest.mark.parametrize("last", ["Bo", "Di"], ids=["a mafioso", "a bystander"])
async def test_a_night_ends_early_only_when_all_are_ready_and_shows_nothing_before(server, last):
    await server.play(7, deceivers=("Bo", "Cy"), **SLOW)
    await server.at_night("Bo", "Ed")
    before = server.public(), server.game.deadline
    for name in set(NAMES[:7]) - {last}:
        assert "You are **ready**" in text(await server.press(name, READY))
    await server.wait(120)
    assert (server.public(), server.game.deadline) == before
    assert not any(isinstance(it, ev.Ready) for it in server.game.view(last).events)
    await server.press(last, READY)
    assert "Everyone is ready" in server.public()
    await server.wait(LAST_CALL_SECONDS + 1)
    assert (server.game.phase, "Ed" in server.game.alive, server.game.ready) == ("day", False, set())


async def test_being_ready_can_be_taken_back_and_warns_of_a_missing_choice(server):
    await server.play(4, deceivers=("Bo",))
    deadline = server.game.deadline
    await server.vote("Bo", "Ana")
    assert "not made your choice" in text(await server.press("Ana", READY))
    assert "not made your choice" not in text(await server.press("Bo", READY))
    assert "no longer ready" in text(await server.press("Ana", READY))
    await server.press("Cy", READY)
    await server.press("Di", READY)
    assert server.game.deadline == deadline


async def test_agents_still_vote_in_a_day_that_ends_early(server):
    await server.play(2, seats=6, **SLOW)
    for name in NAMES[:2]:
        await server.press(name, READY)
    await server.wait(LAST_CALL_SECONDS + 1)
    voters = {it.player for it in server.events(ev.Vote) if it.audience is None}
    assert voters == set(server.table.record.agents) and server.events(ev.Out)


async def test_where_agents_hide_an_early_end_does_not_show_that_nobody_else_is_a_person(server):
    await server.play(2, seats=6, masked=True, day="100s")
    for name in NAMES[:2]:
        await server.press(name, READY)
    await server.wait(9)
    assert not server.game.ends_early
    await server.wait(42)
    assert any(it.agreed for it in server.events(ev.Deadline))
