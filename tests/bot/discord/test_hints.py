"""What a hint shows of results and claims."""

from games.engine.events import Hint

from .harness import text


async def test_a_hint_tells_a_certainty_from_a_hunch_and_names_the_likeliest_team(server):
    await server.play(8, setup="2 mafiosi, detective", deceivers=["Bo", "Cy"])
    detective = server.holder("detective")
    listener = server.holder("bystander")
    for target in ("Bo", "Cy"):
        await server.at_night(detective, target)
        await server.next_phase()
        await server[detective].send(server.channel, f"I am the detective. I checked {target}: mafia")
        sure = text(await server.press(detective, "Hint"))
        hunch = text(await server.press(listener, "Hint"))
        await server.next_phase()

    assert "**Cy** · 100% for certain\n↳ You found that Cy looks like mafia." in sure
    assert "Likeliest team: **Bo, Cy** · 100% for certain" in sure
    assert f"A report by {detective}, who claims to be a detective, says that Bo looks like mafia." in hunch
    assert "Likeliest team: **Bo, Cy**" in hunch
    assert "certain" not in hunch
    *_, shown = (event for event in server.game.log if isinstance(event, Hint) and event.player == detective)
    await server.restart()
    assert server.game.hints[detective] == shown
