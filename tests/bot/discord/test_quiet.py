"""A server can have the posts of those who may not speak removed."""

import discord

from tipoff.discord.permissions import NEEDED
from tipoff.store.servers import ServerSettings

from .harness import NAMES, text


async def keep_quiet(server, granted=True):
    await server.host.servers.save(server.guild.id, ServerSettings(quiet=True))
    if granted:
        grant(server)


def grant(server):
    backend, held = server.env.backend, NEEDED | discord.Permissions(manage_messages=True)
    for role in backend.get_guild(server.guild.id).roles.values():
        if role.managed:
            backend.edit_role(server.guild.id, role.id, {"permissions": held.value})


async def left_standing(server, *names):
    """Whose posts are still there, when each of `names` has posted."""
    for name in names:
        await server[name].send(server.channel, f"{server.game.phase_number} {name}")
    await server.wait(0)
    return [
        name for name in names if f"{server.game.phase_number} {name}" in map(text, server.channel.history())
    ]


async def test_posts_at_night_and_by_the_dead_and_spectators_go_and_each_writer_is_told_once(server):
    await keep_quiet(server)
    await server.lobby(["Ned", *NAMES[:7]])
    await server.press("Ned", "Narrate")
    server.dice.deceivers = "Bo", "Cy"
    await server.press("Ned", "Begin")
    await server.command("Sue", "watch")
    assert await left_standing(server, "Ana", "Ana", "Bo", "Sue", "Ned", "Zed") == ["Ned", "Zed"]
    await server.at_night("Bo", "Gus")
    await server.next_phase()
    await server.command("Gus", "leave")
    assert await left_standing(server, "Ana", "Gus", "Sue", "Zed") == ["Ana", "Zed"]
    async with server.down():
        await server["Gus"].send(server.channel, "it was Bo")
    assert "it was Bo" not in map(text, server.channel.history())
    told = [server.private(name).count("I removed your post") for name in ("Ana", "Gus", "Sue", "Zed")]
    assert (told, "not part of the game" in server.private("Gus")) == ([1, 1, 1, 0], False)
    await server.command("Ned", "stop")
    assert await left_standing(server, "Gus") == ["Gus"]


async def test_at_a_masked_table_every_post_goes_so_that_none_shows_who_plays(server):
    await keep_quiet(server)
    await server.play(6, masked=True, agents="off", setup="mafioso")
    victim = server.holder("bystander")
    everyone = [*map(server.name_of, server.game.players), "Zed"]
    assert await left_standing(server, *everyone) == []
    await server.vote_out(victim)
    assert await left_standing(server, *everyone) == []


async def test_without_the_permission_the_channel_is_told_once_and_nothing_is_tried(server):
    await keep_quiet(server, granted=False)
    await server.play(7)
    assert await left_standing(server, "Ana", "Bo") == ["Ana", "Bo"]
    assert (server.public().count("Manage Messages"), "I removed" in server.private("Ana")) == (1, False)
    grant(server)
    await server.wait(0)
    assert await left_standing(server, "Cy") == []


async def test_nothing_is_removed_unless_the_server_asks(server):
    grant(server)
    await server.play(7)
    assert await left_standing(server, "Ana") == ["Ana"]
