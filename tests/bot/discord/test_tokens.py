"""What goes through the tokens of clicks, outside Discord's rate limit, and what happens without one."""

import discord
import pytest

from games.engine.actions import VOTE
from games.engine.commands import Choose
from games.engine.events import Hint
from tipoff.discord.delivery.budget import Budget, Priority

from .harness import NAMES, options, text


def counted(server):
    """The requests so far that Discord's limit counts."""
    calls = server.env.http_requests
    return [(it.method, it.path) for it in calls if not it.path.startswith(("/interactions", "/webhooks"))]


async def test_a_pick_votes_and_redraws_the_tally_in_its_own_answer(server):
    await server.play(5, deceivers=["Bo"])
    before = counted(server)
    for name in ("Ana", "Cy"):
        assert await server.pick_vote(name, "Bo") is None
    assert "**Bo 2** · Ana, Cy" in text(server.live())
    await server.pick_vote("Ana", "Nobody")
    assert "**Bo 1** · Cy" in text(server.live())
    await server.vote("Di", "Ed")  # a command, which the last click's token shows
    await server.wait(1.1)
    assert "**Ed 1** · Di" in text(server.live())
    assert counted(server) == before
    day = server.live()
    await server.next_phase()
    assert day.id not in [post.id for post in server.posts()]
    assert "DELETE" not in dict(counted(server)[len(before) :])


async def test_a_pick_that_does_not_count_is_explained_in_private(server):
    await server.play(5, deceivers=["Bo"])
    assert "yourself" in text(await server.pick_vote("Ana", "Ana"))
    assert "not in this game" in text(await server.pick_vote("Zed", "Ana"))
    assert server.game.votes == {}


async def test_a_secret_vote_is_confirmed_in_private_and_changes_nothing_public(server):
    await server.play(5, "pirate", deceivers=["Bo"])
    await server.next_phase()
    before = server.public()
    assert "You chose **Bo**" in text(await server.pick_vote("Ana", "Bo"))
    assert (server.public(), server.game.votes) == (before, {"Ana": "Bo"})


async def test_at_a_masked_table_nothing_shows_who_picked(server):
    await server.play(5, masked=True, agents="off")
    target = server.player("Bo")
    await server.pick_vote("Ana", target)
    assert f"**{target} 1** · {server.player('Ana')}" in text(server.live())
    assert all(post.interaction_metadata is None for post in server.posts())
    assert "Ana" not in server.public()


async def test_answers_that_reach_discord_out_of_order_leave_the_right_tally(server, monkeypatch):
    await server.play(5, deceivers=["Bo"])
    edit, link = discord.InteractionResponse.edit_message, server.env.bot.tipoff._links[server.table.id]

    async def overtaken(response, **fields):
        monkeypatch.undo()
        await server.table.submit(Choose("Cy", VOTE, ("Bo",)))
        with link.feed.live._drawing() as later:
            await link.feed.channel.edit(server.table.bookmarks["live"], later)
        await edit(response, **fields)

    monkeypatch.setattr(discord.InteractionResponse, "edit_message", overtaken)
    await server.pick_vote("Ana", "Bo")
    await server.wait(2)
    assert "**Bo 2**" in text(server.live())


async def test_with_no_token_and_no_spare_request_a_vote_shows_late_but_shows(server, monkeypatch):
    await server.play(5)
    monkeypatch.setattr(Budget, "has_room", lambda _, priority: priority is not Priority.COSMETIC)
    await server.vote("Ana", "Bo")
    await server.wait(5)
    assert "**Bo 1**" not in text(server.live())
    await server.wait(5)
    assert "**Bo 1**" in text(server.live())


@pytest.mark.parametrize("by_dm", [False, True], ids=["whispered", "by DM"])
async def test_hints_come_once_a_day_and_are_edited(server, by_dm):
    await server.play(6, deceivers=["Bo"], hints=["Ana"])
    replies = {text(await server.command(name, "hints", switch="on")) for name in ("Bo", "Cy")}
    assert len(replies) == 1
    if by_dm:
        await server.restart()  # which forgets the tokens
    await server.wait(49)
    assert not server.hints("Ana")
    await server.wait(2)
    [first] = server.hints("Ana")
    assert "evidence is thin" in text(first) and "each would be 20%" in text(first)
    assert (first.flags.ephemeral, "Your hint" in server.private("Ana")) == (not by_dm, by_dm)
    await server["Di"].send(server.channel, "I think Ed is mafia")
    for name in ("Di", "Flo", "Cy"):
        await server.vote(name, "Ed")
    await server.wait(11)
    [latest] = server.hints("Ana")
    assert latest.id == first.id and text(latest) != text(first)
    assert server.hints("Bo") and not server.hints("Di") and "Your hint" not in server.public()
    await server.command("Ana", "stop")
    shown = [e for e in (await server.exported()).events if isinstance(e, Hint) and e.player == "Ana"]
    assert f"**{shown[-1].suspects[0].player}** · {shown[-1].suspects[0].p:.0%}" in text(latest)


async def test_the_answer_to_the_hint_button_is_the_one_kept_up_to_date(server):
    await server.play(6, deceivers=["Bo"], hints=["Ana"])
    asked = text(await server.press("Ana", "Hint"))
    for name in ("Di", "Flo", "Cy"):
        await server.vote(name, "Ed")
    await server.wait(60)
    [hint] = server.hints("Ana")
    assert text(hint) != asked


@pytest.mark.parametrize("cause", ["a slow game", "an old token", "a refused token"])
async def test_a_hint_is_a_dm_when_it_cannot_be_whispered(server, cause):
    await server.lobby(5, day="30m" if cause == "a slow game" else "29m")
    await server.command("Bo", "hints", switch="on")
    await server.wait(300 if cause == "an old token" else 0)
    await server.press("Ana", "Begin")
    if cause == "a refused token":
        server.env.inject_error("POST", "/webhooks/*", status=401, code=50027, times=None)
    await server.wait(601)
    assert server.private("Bo").count("Your hint") == len(server.hints("Bo")) == 1


async def test_a_restart_spends_no_request_on_hints_that_were_sent(server):
    await server.play(5, hints=["Ana"])
    await server.wait(60)
    await server.restart()
    await server.wait(20)
    assert len(server.hints("Ana")) == 1 and "Your hint" not in server.private("Ana")


async def test_a_second_game_opens_no_dm_and_sends_no_welcome(server):
    await server.play(5)
    await server.command("Ana", "stop")
    await server.wait(5)
    before = len(counted(server))
    await server.play(5)
    assert ("POST", "/users/@me/channels") not in counted(server)[before:]
    assert all(server.private(name).count("You have joined") == 1 for name in NAMES[:5])
    assert all(server.private(name).count("Your role\n") == 2 for name in NAMES[:5])


async def test_someone_whose_dms_were_not_tried_in_the_lobby_is_told_when_their_card_fails(
    server, monkeypatch
):
    monkeypatch.setattr(Budget, "has_room", lambda _, priority: priority is not Priority.FRESHER_HINT)
    server.close_dms("Bo")
    await server.lobby(5)
    assert server.dms("Ana") == [] and not any("cannot DM" in text(it) for it in server.whispers("Bo"))
    await server.press("Ana", "Begin")
    assert "I cannot DM you" in text(server.whispers("Bo")[-1]) and "cannot DM" not in server.public()


async def test_a_pick_is_answered_even_if_its_message_has_just_gone(server):
    await server.play(5, deceivers=["Bo"])
    server.env.inject_error("POST", "/interactions/*", status=404, code=10008, times=1)
    custom_id, values = options(server.live())
    result = await server["Ana"].select(server.live(), [values["Bo"]], custom_id=custom_id)
    await server.wait(4)
    assert "You chose **Bo**" in text(result) and "**Bo 1** · Ana" in text(server.live())
