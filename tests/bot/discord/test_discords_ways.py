"""Things that Discord does, by its docs and its issue tracker, and that simcord does not do unasked."""

import asyncio
import shutil

import aiohttp
import pytest

from detectors import catalog
from tipoff.discord import request
from tipoff.discord.cog import HANDLERS
from tipoff.discord.screens.markdown import escape
from tipoff.presentation.words import Words

from .harness import answer, components, labels, options, text

plain = Words.plain()


def sent_to(server, method, path):
    return [call for call in server.env.http_requests if call.method == method and path in call.path]


async def test_a_menu_that_may_be_empty_is_not_required(server):
    await server.lobby(1)
    await server.press("Ana", "Settings")
    rows = sent_to(server, "POST", "/callback")[-1].json["data"]["components"]
    menus = [item for row in rows for item in row["components"] if "options" in item]
    assert {(item["min_values"], item["required"]) for item in menus} == {(1, True), (0, False)}


async def test_the_host_is_told_when_the_lobby_cannot_be_posted(server, kind):
    """In a private thread the bot has every permission, and is refused until it is a member."""
    path = f"/channels/{server.channel.id}/messages"
    server.env.inject_error("POST", path, status=403, code=50001, times=None)
    assert "private thread" in text(await server.command("Ana", f"{kind} start"))
    assert (server.host.seats.table_of(server["Ana"].id), server.dms("Ana")) == (None, [])


async def test_a_dropped_connection_for_the_first_dm_is_not_a_failure_to_join(server, monkeypatch):
    async def dropped(user):
        raise aiohttp.ServerDisconnectedError

    await server.lobby(1)
    monkeypatch.setattr(server.env.bot, "create_dm", dropped)
    assert text(await server.press("Bo", "Join")) == plain("reply.joined")


async def test_the_repeat_of_a_message_that_was_deleted_does_not_end_the_game(server):
    await server.play(5)
    server.env.inject_error(
        "POST", f"/channels/{server.channel.id}/messages", status=404, code=10008, times=2
    )
    await server.next_phase()
    await server.next_phase()
    assert (server.game.end, server.live().embeds[0].title) == (None, plain("phase.day", round=2))


@pytest.mark.parametrize("fault", ["uploads are barred", "it cannot be drawn"])
async def test_an_ending_does_not_need_its_picture(running, tmp_path, fault, caplog):
    weights = shutil.copytree(catalog.WEIGHTS, tmp_path / "weights")
    async with running(weights=weights) as server:
        await server.play(5, deceivers=["Bo"])
        if fault == "uploads are barred":
            server.env.inject_error("PATCH", "/channels/*/messages/*", status=403, code=400001, times=None)
            for voter in ("Ana", "Cy", "Di"):
                await server.vote(voter, "Bo")
            await server.command("Bo", "leave")
        else:
            (weights / "fused-words.safetensors").unlink()  # so the picture uses these weights
            await server.vote_out("Bo")
        await server.wait(2)
        assert ("The bystanders win" in text(server.live()), server.live().attachments) == (True, [])
        assert server.host.tables == []
    assert ("code 400001" if fault == "uploads are barred" else "its picture") in caplog.text
    caplog.clear()


async def test_a_shared_menu_is_cleared_so_that_a_topic_can_be_picked_again(server):
    await server.play(4, "pirate")
    live = server.live()
    custom_id, topics = options(live)
    result = await server["Ana"].select(live, [next(iter(topics.values()))], custom_id=custom_id)
    assert sent_to(server, "POST", "/callback")[-1].json["type"] == 7  # an update of the message
    assert components(answer(result))
    assert (labels(server.live()), options(server.live())) == (labels(live), (custom_id, topics))


async def test_a_suggestions_label_means_its_setup(server):
    await server.lobby(1, setup=str(plain("setup.sleuth")))
    assert server.table.record.settings.setup == "sleuth"


async def test_a_form_that_comes_too_late_asks_for_another_press(server, monkeypatch):
    await server.play(4, masked=True, agents="off")
    handle = HANDLERS.handle

    async def slowly(*arguments):
        await asyncio.sleep(0.05)
        return await handle(*arguments)

    monkeypatch.setattr(request, "SLOW_SECONDS", 0.001)
    monkeypatch.setattr(HANDLERS, "handle", slowly)
    assert "press the button again" in text(await server.press("Ana", "Speak"))


async def test_a_purged_lobby_is_reposted(server):
    await server.lobby(2)
    first = server.live()
    server.env.backend.bulk_delete_messages(server.channel.id, [first.id])
    await server.wait(1)
    assert (server.live().id != first.id, labels(server.live())[0]) == (True, "Join")


async def test_the_commands_are_not_offered_where_the_bot_is_not(server):
    [sync] = sent_to(server, "PUT", "/commands")
    assert [command["integration_types"] for command in sync.json] == [[0]] * 4


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("see https://example.org/a_b#c_d", "see https://example.org/a_b#c_d"),
        ("https://example.org/**Bo:** hi_", r"https://example.org/\*\*Bo:\*\* hi\_"),
        ("[here](https://example.org)", r"\[here\](https://example.org)"),
    ],
)
def test_a_link_stays_whole_and_shelters_no_markup(typed, shown):
    assert escape(typed) == shown
