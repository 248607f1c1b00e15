"""A game that was running when the bot was upgraded goes on."""

import shutil
from pathlib import Path

from games.engine.events import Out, Say
from tipoff.discord.components.controls import Control, menu
from tipoff.discord.screens.screen import Screen

from .harness import NAMES, text

# Written by 0.1.1, ten seconds into a third night. Zed has replaced the idle doctor, Di, and Yan stands by.
# The godfather, Ivy, has chosen Bo; Gus blocks Flo, who tracks Ivy; Ed, the detective, has yet to choose.
MID_NIGHT = Path(__file__).parents[2] / "formats" / "1" / "mid-night.sqlite"


async def test_a_night_that_format_1_began_is_finished(server, home):
    for name in [*NAMES[:10], "Zed", "Yan"]:  # in this order they get the ids that the file has
        server[name]
    async with server.down():
        await server.wait(600)
        for file in home.glob("tipoff.db*"):
            file.unlink()
        shutil.copy(MID_NIGHT, home / "tipoff.db")
        await server["Gus"].send_dm("during the upgrade")
    server.table = await server.host.table(1)
    assert [line.text for line in server.events(Say)[-2:]] == ["stay calm", "during the upgrade"]
    assert [name for name in server.people if server.dms(name)] == ["Ivy"]  # nothing is sent again
    assert "a doctor" in text(await server.press("Zed", "My role", await server.command("Zed", "status")))

    old_menu = Screen("old", items=[menu(Control("cast", 1, 5), "old", [(6, "Gus")])])
    await old_menu.post(server.env.bot.get_partial_messageable(server["Ed"].user.dm_channel.id))
    await server.pick("Ed", server.dms("Ed")[-1], "Gus")
    await server.next_phase()
    assert server.events(Out)[-1].player == "Bo"
    assert "**Gus** looks like **mafia**" in server.private("Ed")
    assert "Someone blocked you" in server.private("Flo")

    await server.command("Jo", "leave")
    assert server.name_of("Jo") == "Yan"
    await server.vote_out("Gus")
    await server.next_phase()
    await server.vote_out("Ivy")
    record = await server.exported("Di")
    assert record.end.winner == "bystanders"
    assert [(it.player, round(it.since)) for it in record.holders if it.player == "Di"] == [
        ("Di", 0),
        ("Di", 420),
    ]
    assert "wins:** 1 of 1" in text(await server.command("Zed", "stats"))
