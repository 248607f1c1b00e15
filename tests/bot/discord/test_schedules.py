"""Sign-ups, weekly games and reminders."""

import json
from datetime import UTC, datetime, timedelta
from random import Random

import pytest
from simcord.backend.models import Overwrite

from .harness import NAMES, labels, options, text

HOUR, DAY = 3600, 86400
VIEW_CHANNEL, SEND_MESSAGES = 1024, 2048


def now(server):
    return server.host.clock.now()


async def schedule(server, names, kind="mafia", at="in 2 hours", **settings):
    server.kind = kind
    before = server.host.tables
    reply = await server.command(names[0], "start", at=at, **settings)
    [server.table] = [table for table in server.host.tables if table not in before]
    for name in names[1:]:
        await server.press(name, "Join")
    return reply


async def until_start(server, but=0):
    await server.wait(server.table.record.starts - now(server) - but + 0.1)


async def following(server):
    """Next week's sign-up becomes the table."""
    await server.wait(2)
    [server.table] = server.host.schedules(server.guild.id)
    return datetime.fromtimestamp(server.table.record.starts, UTC)


async def test_a_sign_up_reminds_and_begins_by_itself_across_restarts(server, kind):
    reply = await schedule(server, ["Ana", "Bo", "Cy"], kind, at="in 25 hours")
    stamp = f"<t:{round(server.table.record.starts)}:F>"
    assert stamp in text(reply)
    assert stamp in text(server.live())
    await until_start(server, but=DAY)
    await server.restart(down_for=DAY - HOUR)
    assert server.private("Bo").count("⏰") == 1
    await server.press("Cy", "I cannot come", server.dms("Cy")[-1])
    first_post = server.live().id
    await until_start(server, but=600)
    await server.restart()
    assert [server.private(name).count("⏰") for name in ("Ana", "Bo", "Cy")] == [2, 2, 1]
    assert [post.id > first_post for post in server.posts()] == [True]
    assert "about to begin" in text(await server.command("Zed", "start"))
    await until_start(server, but=1)
    assert server.game is None
    await server.wait(1)
    assert [it.name for it in server.table.record.people] == ["Ana", "Bo"]
    assert "You are **" in server.private("Bo")
    assert not any(post.mentions for post in server.posts())


async def test_a_sign_up_leaves_its_channel_its_people_and_the_budget_free(server):
    await schedule(server, ["Ana", "Bo"], at="in 6 days")
    sign_up, counted = server.table, []
    server.host.admits = lambda records: not counted.extend(records)
    await server.play(4, "pirate")
    assert (server.table.game is not None, counted) == (True, [])
    await server.command("Ana", "stop")
    assert "signed up" in text(await server.command("Zed", "mafia join"))
    assert sign_up.record.players == ("Ana", "Bo", "Zed")
    assert "within 30 minutes" in text(await server.command("Cy", "start", at="in 144 hours 10 min"))
    server.env.backend.delete_channel(server.channel.id)
    await server.wait(2)
    assert "can no longer post" in text(server.dms("Zed")[-1])
    assert server.host.tables == []


async def test_a_start_waits_for_the_game_in_its_channel(server):
    await schedule(server, ["Ana", "Bo"], at="in 11 min")
    sign_up = server.table
    await server.play(["Cy", "Di", "Ed", "Flo"], day="20m")
    await server.wait(700)
    assert server.private("Bo").count("another game is in its way") == 1
    await server.command("Cy", "stop")
    await server.wait(30)
    assert "now begins" in text(server.dms("Bo")[-1])
    assert sign_up.game is None
    await server.wait(120)
    assert sign_up.game
    assert server.host.table_in(server.channel.id) is sign_up


async def test_whoever_is_in_another_game_or_has_left_gives_way_to_the_waiting_list(server):
    await schedule(server, ["Ana", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"], at="in 3 min", limit=4)
    other = server.another("Ana")
    await other.play(["Ana", "Pia", "Ray", "Sue"], day="10m")
    server.leave_server("Cy")
    await until_start(server)
    record = server.table.record
    assert (record.players, server.table.host.name) == (("Bo", "Di", "Ed", "Flo"), "Bo")
    assert [it.name for it in record.substitutes] == ["Ana", "Gus"]
    assert "You are in another game" in server.private("Ana")
    assert "standing by" in server.private("Gus")
    assert server.host.seats.seats_of(server["Ana"].id) == [other.table]


async def test_a_start_that_was_missed_is_announced_or_given_up(server):
    await schedule(server, ["Ana", "Bo"], at="in 20 min")
    soon = server.table
    await schedule(server, ["Cy", "Di"], at="in 3 hours")
    await server.restart(down_for=30 * 60)
    soon = await server.host.table(soon.id)
    assert (soon.game, "now begins" in text(server.dms("Bo")[-1])) == (None, True)
    await server.wait(121)
    assert soon.game
    await server.command("Ana", "stop")
    await server.restart(down_for=4 * HOUR)
    assert "offline until long after" in text(server.dms("Di")[-1])
    assert server.game is None


async def test_a_weekly_game_keeps_its_hour_over_daylight_saving_and_ends_when_nobody_comes(server):
    today = datetime.fromtimestamp(now(server), UTC)
    march = datetime(today.year + (today.month > 2), 3, 1, tzinfo=UTC)
    friday = march + timedelta((6 - march.weekday()) % 7 + 5)  # the last before New York's clocks go forward
    await server.restart(down_for=friday.timestamp() - now(server) + 23 * HOUR)
    await schedule(server, ["Ana", "Bo"], at="every friday 6:30pm", zone="new york", day="5m")
    assert "Every week" in text(server.live())
    await until_start(server)
    assert "under way" in text(await server.command("Zed", "schedules"))
    server.staff("boss", manage_guild=True)
    await server.command("boss", "tipoff settings", hints=False)
    await server.command("Ana", "stop")
    for week in (1, 2, 3):
        assert await following(server) == friday + timedelta(weeks=week, hours=22, minutes=30)
        settings = server.table.record.settings
        assert (server.table.record.players, settings.seconds, settings.hints) == (
            ("Ana",),
            {"day": 300},
            False,
        )
        await server.restart(down_for=server.table.record.starts - now(server) - 5)
        await server.wait(6)
        assert "too few people" in text(server.dms("Ana")[-1])
        await server.wait(900)
    assert "3 weeks without a game" in text(server.dms("Ana")[-1])
    await server.restart()
    assert server.host.tables == []


async def test_schedules_are_listed_and_cancelled_by_those_who_may(server):
    await schedule(server, ["Ana", "Bo"], at="sunday 8pm Tokyo", weekly=True)
    first = datetime.fromtimestamp(server.table.record.starts, UTC)
    await server.press("Ana", "Leave")
    shown = await server.command("Zed", "schedules")
    assert ("every week" in text(shown), shown.components) == (True, [])
    assert "Nothing is scheduled" in text(await server.another("Ana").command("Ana", "schedules"))
    standing_in = await server.command("Bo", "schedules")
    assert len(standing_in.components) == 1
    await server.pick("Bo", standing_in, "1. Mafia")
    assert await following(server) == first + timedelta(weeks=1)
    await server.press("Cy", "Join")
    await server.pick("Ana", await server.command("Ana", "schedules"), "1. Mafia", index=1)
    await server.wait(2)
    assert "Its host called it off. Open another" in text(server.dms("Cy")[-1])
    assert server.host.tables == []


async def test_a_hidden_channels_game_is_not_listed(server):
    public = server.channel
    await schedule(server, ["Ana"])
    server.channel = server.guild.create_text_channel("general")
    assert "1. Mafia" in text(await server.command("Zed", "schedules"))
    server.env.backend.set_overwrite(public.id, Overwrite(server.guild.id, 0, 0, VIEW_CHANNEL))
    await server.wait(0)
    assert "Nothing is scheduled" in text(await server.command("Zed", "schedules"))


async def test_a_lobby_gets_a_start_time_and_begins_early_only_when_asked_twice(server):
    await server.lobby(4)
    page = await server.press("Ana", "Players and time ▸", await server.press("Ana", "Settings"))
    form = await server.press("Ana", "Start time", page)
    assert "Asia/Tokyo" in text(await server.fill("Ana", form, when="tomorrow 9pm tokyo"))
    assert "now begins" in text(server.dms("Bo")[-1])
    assert server.host.table_in(server.channel.id) is None
    question = await server.press("Ana", "Begin")
    assert (server.game, labels(question)) == (None, ["Begin now"])
    await server.press("Ana", "Begin now", question)
    assert server.host.table_in(server.channel.id).game
    assert server.host.schedules(server.guild.id) == []


async def test_a_zone_is_suggested_remembered_given_out_and_erased(server):
    async def offered(option, typed):
        return [
            it["name"]
            for it in await server["Ana"].autocomplete(server.channel, "mafia start", option, typed)
        ]

    assert "do not know your time zone" in text(await server.command("Ana", "start", at="8pm"))
    assert "Europe/Lisbon" in text(await server.command("Ana", "start", at="8pm", zone="lisboa"))
    assert "needs a start time" in text(await server.command("Ana", "start", weekly=True))
    assert (await offered("zone", "lisb"), await offered("at", "8pm")) == (["Europe/Lisbon"], [])
    assert len(await offered("zone", "a")) == 25
    await schedule(server, ["Ana", "Bo"], at="every friday 8pm", zone="Lisbon")
    await server.restart()
    [label] = await offered("at", "sat 21h")
    assert label.startswith("Sat ")
    assert label.endswith("9:00 pm Europe/Lisbon")
    [file] = (await server.command("Ana", "tipoff data")).attachments
    copy = json.loads(await file.read())
    assert copy["preferences"][0]["time_zone"] == copy["weekly_games"][0]["time_zone"] == "Europe/Lisbon"
    await server.press("Ana", "Erase my data", await server.command("Ana", "tipoff erase"))
    assert (server.table.record.players, server.table.record.weekly) == (("Bo",), None)
    assert b"Lisbon" not in server.host.archive.database.path.read_bytes()


async def test_a_servers_schedules_are_limited(server, monkeypatch):
    monkeypatch.setattr("tipoff.host.host.MAX_SCHEDULES", 2)
    for day in (1, 2):
        await schedule(server, ["Ana"], at=f"in {day} days")
    assert "can have 2 games scheduled" in text(await server.command("Bo", "start", at="in 3 days"))
    assert len(options(await server.command("Ana", "schedules"))[1]) == 2


async def test_a_narrator_hosts_a_sign_up_that_is_empty_for_a_while(server):
    await schedule(server, ["Ana", "Bo"], at="in 3 min")
    await server.press("Ana", "Narrate")
    await server.press("Bo", "Leave")
    await server.press("Ana", "Leave")
    await server.press("Cy", "Join")
    await server.press("Cy", "Narrate")
    for name in ("Ana", "Bo"):
        await server.press(name, "Join")
    await until_start(server)
    assert ([it.name for it in server.table.record.people], server.table.host.name) == (["Ana", "Bo"], "Cy")


@pytest.mark.parametrize("seed", range(2))
async def test_whatever_people_do_each_has_one_quick_seat_and_no_free_seat_is_kept_from_the_list(
    server, seed
):
    rng, names = Random(seed), NAMES[:7]
    await schedule(server, names[:6], at="in 12 min", weekly=True, zone="UTC", limit=4, agents="off")
    for _ in range(40):
        name, table = rng.choice(names), rng.choice([None, *server.host.tables * 3])
        posts = [it for it in server.posts() if table and it.id == table.bookmarks.get("live")]
        if table is None:
            await server.command(name, "start", agents="off", **rng.choice([{}, {"at": "in 45 min"}]))
        elif rng.random() < 0.2:
            await server.wait(rng.choice([30, 300]))
        elif table.game:
            await server.command(name, rng.choice(["stop", "leave", "join"]))
        elif posts and labels(posts[0]):
            await server.press(
                name, rng.choice(["Join", "Join", "Join", "Leave", "Begin", "Watch"]), posts[0]
            )
        tables = [it for it in server.host.tables if not it.record.closed]
        assert sum(not it.record.is_sign_up for it in tables) <= 1
        for person in server.people.values():
            held = [it for it in tables if it.occupies(person.id)]
            assert set(held) == set(server.host.seats.seats_of(person.id))
            assert sum(it.record.needs_attention for it in held) <= 1
        for record in (it.record for it in tables if it.record.is_sign_up):
            people = [it.user for it in (*record.members, *record.onlookers)]
            assert len(people) == len(set(people))
            assert sum(it.is_host for it in record.members) == bool(record.members)
            assert not record.substitutes or len(record.members) == 4


async def test_a_time_zone_expires(server):
    await server.command("Ana", "start", zone="Lisbon")
    await server.restart(down_for=181 * DAY)
    assert "do not know your time zone" in text(await server.command("Ana", "start", at="8pm"))


async def test_a_weekly_game_outlasts_a_lock_and_a_stray_stop_but_not_its_hosts_leaving(server):
    await schedule(server, ["Ana", "Bo", "Cy"], at="in 2 hours", weekly=True, zone="UTC")
    assert "use /mafia schedules" in text(await server.command("Ana", "stop"))
    server.env.backend.set_overwrite(server.channel.id, Overwrite(server.guild.id, 0, 0, SEND_MESSAGES))
    await server.wait(HOUR + 300)
    server.env.backend.delete_overwrite(server.channel.id, server.guild.id)
    server.leave_server("Ana")
    await until_start(server)
    assert [it.name for it in server.table.record.people] == ["Bo", "Cy"]
    await server.command("Bo", "stop")
    await server.wait(2)
    assert server.host.tables == []
