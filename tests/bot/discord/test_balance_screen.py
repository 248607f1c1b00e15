"""The rules above a balance estimate are those that were simulated."""

from tipoff.workers import balance

from .harness import text


async def test_a_lobbys_agents_and_timers_are_not_shown_above_figures_made_without_them(server, monkeypatch):
    monkeypatch.setattr(balance, "AGENT_SECONDS", 0)
    monkeypatch.setattr(balance, "RANDOM_SECONDS", 0)
    await server.lobby(4, day="7m", agents="always honest", setup="mafioso, mayor")
    panel = await server.press("Ana", "Settings")
    assert all(it in text(panel) for it in ("7 min", "never deceivers", "mayor"))
    shown = text(await server.press("Ana", "Balance", panel))
    assert [it for it in ("7 min", "never deceivers", "mayor") if it in shown] == ["mayor"]
