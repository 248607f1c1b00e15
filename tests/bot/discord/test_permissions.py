from tipoff.discord.permissions import NEEDED


async def test_a_game_is_played_without_read_message_history(server, kind):
    backend = server.env.backend
    for role in backend.get_guild(server.guild.id).roles.values():
        if role.managed:
            without = NEEDED.value & ~type(NEEDED).read_message_history.flag
            backend.edit_role(server.guild.id, role.id, {"permissions": without})
    await server.play(5, kind)
    opening = server.game.deadline
    await server.next_phase()
    assert server.game.deadline > opening
    assert server.game.record().end is None
