"""A line reaches only whom its writer meant."""

import re
from datetime import timedelta
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.engine.events import DeadSay, Say
from games.engine.text import clean_line
from tipoff.discord.screens.markdown import escape, unescape

from .harness import NAMES, labels, text

MAFIA = ("Bo", "Cy")
SECRET = "Cy, lets *kill* Ana @everyone"


async def send(server, name, line, by):
    """The bot's answer, if it gave one."""
    if by == "say":
        return await server.command(name, "say", line=line)
    before = len(server.dms(name))
    await server[name].send_dm(line)
    return server.dms(name)[-1] if len(server.dms(name)) > before else None


async def two_are_out(server):
    await server.play(9, deceivers=MAFIA, day="1h")
    await server.at_night("Bo", "Gus")
    await server.next_phase()
    await server.vote_out("Hal")


async def masked_game_with(server, name, kind="mafia"):
    other = server.another(name)
    await other.play([name, *NAMES[10:13]], kind, masked=True, agents="off")
    return other


@pytest.mark.parametrize("delay", [0, 2, 3000])
@pytest.mark.parametrize(("by", "masked"), [("say", False), ("say", True), ("dm", True), ("dm", False)])
async def test_after_dawn_a_mafiosos_lines_are_held_until_they_pick(server, by, masked, delay):
    await server.play(7, masked=masked, agents="off", day="1h")
    name = server.name_of(server.game.living_deceivers()[0])
    await server.next_phase()
    first = await send(server, name, "wait", by)
    await server.wait(delay)
    second = await send(server, name, SECRET, by)
    await server.wait(2)
    assert (server.game.lines, "lets" in server.public()) == ([], False)
    assert "Discarded" in text(await server.press(name, "Discard", second))
    assert "Said" in text(await server.confirm(name, first))
    await send(server, name, "good morning", "say")
    assert [line.text for line in server.game.lines] == ["wait", "good morning"]


async def test_a_held_line_outlives_a_restart_and_is_sent_once_as_it_was_written(server):
    await server.play(7, deceivers=MAFIA)
    await server.next_phase()
    held = await send(server, "Bo", SECRET, "dm")
    await server.restart()
    server.env.inject_error("POST", "/interactions/*", status=404, code=10062)  # so its buttons stay
    await server["Bo"].user.click(held, label=labels(held)[0])
    assert "sent already" in text(await server.confirm("Bo", held))
    assert [line.text for line in server.game.lines] == [SECRET]


async def test_a_button_for_an_audience_that_has_changed_asks_again(server):
    await server.play(7, deceivers=MAFIA)
    await server.next_phase()
    held = await send(server, "Bo", "I am town", "dm")
    await server.next_phase()
    again = await server.confirm("Bo", held)
    assert (labels(again), server.events(Say)) == (["My team · Mafia game 1", "Discard"], [])


async def test_whoever_had_an_ability_is_asked_too_and_a_bystander_is_not(server):
    await server.play(7, masked=True, agents="off", setup="2 mafiosi, detective")
    await server.next_phase()
    await server[server.name_of(server.holder("detective"))].send_dm("check the loud one")
    await server[server.name_of(server.holder("bystander"))].send_dm("morning")
    assert [line.text for line in server.game.lines] == ["morning"]


async def test_an_answer_to_the_news_of_a_lover_is_held(server):
    await server.play(7, masked=True, agents="off", setup="mafioso, cupid")
    cupid = server.name_of(server.holder("cupid"))
    first, second = [player for player, role in server.game.roles.items() if role == "bystander"][:2]
    await server.pick(cupid, await server.at_night(cupid, first), second)
    await server.next_phase()
    held = await send(server, server.name_of(first), f"hello {second}, my love", "dm")
    assert (server.game.lines, "Not sent yet" in text(held)) == ([], True)


async def test_a_whisper_by_a_mafioso_who_has_just_died_does_not_reach_the_dead(server):
    await server.play(9, deceivers=MAFIA, setup="2 mafiosi, vigilante")
    victim = server.holder("bystander")
    await server.at_night("Cy", victim)
    await server.at_night(server.holder("vigilante"), "Bo")
    await server.next_phase()
    held = await send(server, "Bo", "Cy, you go on alone", "dm")
    assert "go on alone" not in server.private(victim)
    await server.confirm("Bo", held, "Those who are out")
    assert "go on alone" in server.private(victim)


async def test_a_reply_to_a_dm_is_held(server):
    await server.play(4, masked=True, agents="off")
    await server["Ana"].send_dm("is this right?", reference=None)
    card = server.dms("Ana")[-1]
    server.env.backend.create_message(
        card.channel.id,
        server["Ana"].id,
        "about my role",
        reference={"message_id": str(card.id), "channel_id": str(card.channel.id)},
    )
    await server.wait(2)
    assert [line.text for line in server.game.lines] == ["is this right?"]
    assert "Not sent yet" in text(server.dms("Ana")[-1])


async def test_someone_in_two_games_picks_one_and_every_dm_names_its_game(server, kind):
    await two_are_out(server)
    other = await masked_game_with(server, "Gus", kind)
    await server["Hal"].send_dm("who do you think?")
    assert text(server.dms("Gus")[-1]).endswith(f"Mafia game 1 in {server.channel.mention}")
    held = await send(server, "Gus", "it is Bo", "dm")
    await other.wait(2)
    assert "it is Bo" not in other.public() + server.public() + server.private("Hal")
    await server.confirm("Gus", held, "Those who are out")
    await other.command("Gus", "say", line="hello all")
    await server.command("Gus", "say", line="still Bo")
    assert [line.text for line in server.events(DeadSay)] == ["who do you think?", "it is Bo", "still Bo"]
    assert [line.text for line in other.game.lines] == ["hello all"]
    named = [text(dm) for dm in server.dms("Gus") if "Said" not in text(dm)]
    assert all(re.search(r"(Mafia|Pirate) game [12] in <#", dm) for dm in named)


async def test_a_line_for_a_game_that_has_just_ended_does_not_reach_the_other(server):
    await two_are_out(server)
    other = await masked_game_with(server, "Gus")
    await server.command("Ana", "stop")
    await server.restart(down_for=5)
    other.table = await server.host.table(other.table.id)
    held = await send(server, "Gus", "I am mafia in my other game", "dm")
    assert other.game.lines == []
    await server.press("Gus", "Discard", held)
    await other.write("Gus", "hello")
    assert await send(server, "Gus", "again", "dm") is None
    assert [line.text for line in other.game.lines] == ["hello", "again"]


@pytest.mark.parametrize("how", ["command", "server", "lobby"])
async def test_the_dead_talk_until_they_leave_that_game(server, how):
    await two_are_out(server)
    if how == "command":
        assert "You have left" in text(await server.command("Gus", "leave"))
    elif how == "server":
        server.leave_server("Gus")
        await server.next_phase()
    else:
        other = server.another("Gus")
        await other.lobby(["Zed", "Gus"])
        await other.press("Gus", "Leave")
    await server["Hal"].send_dm("from Hal")
    await server["Gus"].user.send_dm("from Gus")
    stays = how == "lobby"
    assert ("from Hal" in server.private("Gus"), "from Gus" in server.private("Hal")) == (stays, stays)


async def test_someone_who_has_just_left_the_server_is_not_relayed(server):
    await two_are_out(server)
    server.leave_server("Gus")
    await server["Gus"].user.send_dm("from Gus")
    assert "from Gus" not in server.private("Hal")


async def test_a_command_acts_on_the_game_of_its_channel(server):
    await server.play(5)
    await server.command("Sue", "join")
    other = await masked_game_with(server, "Sue")
    held = await server.command("Sue", "say", line="is this on?")
    assert (labels(held)[0], other.game.lines) == ("Everyone · Mafia game 2", [])
    assert "not in this game" in text(await server.command("Sue", "hints", switch="on"))
    assert "You have left" in text(await server.command("Sue", "leave"))
    assert "not in this game" in text(await server.command("Sue", "leave"))
    assert (server.table.record.substitutes, len(other.game.alive)) == ([], 4)


async def test_away_from_any_game_a_command_asks_which_of_two_is_meant(server):
    await two_are_out(server)
    other = await masked_game_with(server, "Gus")
    server.channel = server.guild.create_text_channel("general")
    assert "more than one game" in text(await server.command("Gus", "leave"))
    assert "You have left" in text(await server.command("Di", "leave"))
    assert len(other.game.alive) == 4


async def test_away_from_any_game_a_substitutes_leave_costs_no_other_seat(server):
    await server.play(5)
    for name in ("Sue", "Zed"):
        await server.command(name, "join")
    other = await masked_game_with(server, "Sue")
    server.channel = server.guild.create_text_channel("general")
    assert "more than one game" in text(await server.command("Sue", "leave"))
    assert "You have left" in text(await server.command("Zed", "leave"))
    assert (len(other.game.alive), [it.name for it in server.table.record.substitutes]) == (4, ["Sue"])


async def test_a_timed_out_member_cannot_whisper_by_a_form_in_their_dms(server):
    await server.play(7, deceivers=MAFIA)
    await server.command("Zed", "join")
    await server.command("Bo", "leave")
    until = (server.env.now() + timedelta(seconds=60)).isoformat()
    server.env.backend.edit_member(server.guild.id, server["Zed"].id, {"timed_out_until": until})
    zed = server["Zed"].user
    form = await zed.click(server.dms("Zed")[-1], label="Whisper to your team")
    assert "timed out" in text(await zed.submit_modal(form, {"line": "psst"}))
    assert server.events(Say) == []


async def test_a_timed_out_member_is_not_relayed(server, kind):
    await server.play(4, kind, masked=True, agents="off")
    await server["Bo"].send_dm("before")
    until = (server.env.now() + timedelta(seconds=60)).isoformat()
    server.env.backend.edit_member(server.guild.id, server["Bo"].id, {"timed_out_until": until})
    assert "timed out" in text(await send(server, "Bo", "by DM", "dm"))
    assert "timed out" in text(await send(server.another("Bo"), "Bo", "from elsewhere", "say"))
    await server.wait(61)
    await server["Bo"].send_dm("after")
    assert [line.text for line in server.game.lines] == ["before", "after"]


async def test_relayed_lines_keep_to_slow_mode_and_so_do_agents(server):
    server.env.backend.edit_channel(server.channel.id, {"rate_limit_per_user": 60})
    await server.play(2, masked=True, seats=6, day="170s")
    await server["Ana"].send_dm("one")
    await server.wait(20)
    assert "again in 40 s" in text(await send(server, "Ana", "two", "say"))
    await server.wait(41)
    await server["Ana"].send_dm(f"{' '.join(server.table.record.agents)} what do you all think?")
    await server.wait(108)
    times = {who: [line.t for line in server.game.lines if line.player == who] for who in server.game.players}
    gaps = [later - t for ts in times.values() for t, later in pairwise(ts)]
    assert (len(times[server.player("Ana")]), len(gaps) > 1, min(gaps) > 59.99) == (2, True, True)
    assert server.game.votes


@given(
    st.text(alphabet="ab @\\*_<>#-:/.h\u05e9\u200b", max_size=20) | st.text(), st.sampled_from(["", "@here "])
)
def test_a_held_line_is_read_back_as_it_was_written(typed, start):
    line = clean_line(start + typed).replace("@\u200b", "@")
    assert unescape(escape(line)) == line


@pytest.mark.parametrize("seed", range(4))
async def test_no_line_reaches_more_people_than_its_writer_last_saw_or_confirmed(server, seed):
    """The judge knows only what Discord showed: each DM tells its reader of one audience in one game."""
    rng = Random(seed)
    await two_are_out(server)
    other = server.another("Gus", "Hal")
    await other.play(["Gus", "Hal", *NAMES[10:15]], masked=True, agents="off", day="1h", setup="sleuth")
    places = {place.table.id: place for place in (server, other)}
    writers = {"Bo": server, "Cy": server, "Gus": server, "Hal": server}
    writers |= {other.name_of(player): other for player in other.game.living_deceivers()}
    seen = {name: [] for name in writers}  # (game, room), oldest first
    read, waiting, outcomes = dict.fromkeys(writers, 0), [], set()

    def look(name):
        dms = writers[name].dms(name)
        for dm in map(text, dms[read[name] :]):
            room = (
                "dead" if re.search("👻|You are out", dm) else "team" if re.search("🌙|🔪", dm) else "table"
            )
            if (game := re.search(r"-# Mafia game (\d)", dm)) and re.search("👻|You are |🌙|🔪", dm):
                seen[name].append((int(game[1]), room))
        read[name] = len(dms)

    def arrivals(line):
        return [
            (number, "dead" if isinstance(e, DeadSay) else "team" if e.audience else "table")
            for number, place in places.items()
            for e in place.events(Say | DeadSay)
            if e.text == line
        ]

    for step in range(90):
        place, name, line = rng.choice([server, other]), rng.choice(list(writers)), f"line {step}"
        move = rng.choices(["dm", "say", "confirm", "wait", "phase"], [4, 3, 3, 1, 1])[0]
        if move in ("wait", "phase"):
            if not place.game.end:
                await (place.wait(rng.choice([1, 20])) if move == "wait" else place.next_phase())
        elif move == "confirm" and waiting:
            name, place, line, held = waiting.pop(rng.randrange(len(waiting)))
            look(name)
            label = rng.choice(labels(held)[:-1])
            await place.press(name, label, held)
            room = {"Everyone": "table", "My team": "team", "Those who are out": "dead"}[
                label.split(" · ")[0]
            ]
            assert arrivals(line) in ([], [(int(label[-1]), room)])
            seen[name] += arrivals(line)
            outcomes |= {"confirmed" for _ in arrivals(line)}
        elif move != "confirm":
            place = place if name in place.people else writers[name]
            look(name)
            answer = await send(place, name, line, move)
            if arrived := arrivals(line):
                [(game, room)] = arrived
                relevant = [it for it in seen[name] if move == "dm" or it[0] == place.table.id]
                assert room == "team" or relevant[-1] in ((game, room), (game, "table")), (name, move)
                assert game == relevant[-1][0]
                seen[name] += arrived
                outcomes.add("sent")
            else:
                assert answer, "a line went nowhere in silence"
                waiting += [(name, place, line, answer)] if labels(answer) else []
    assert outcomes == {"sent", "confirmed"}


async def test_the_refusal_of_a_dm_names_its_game(server):
    await server.play(7, deceivers=MAFIA)
    refusal = text(await send(server, "Ana", "anyone there?", "dm"))
    assert ("asleep" in refusal, refusal.endswith(f"Mafia game 1 in {server.channel.mention}")) == (
        True,
        True,
    )
