import asyncio
from random import Random

from games.mafia import MafiaSettings
from games.seats import AgentRunner
from tipoff.config import load_config
from tipoff.host.host import Host

TABLES = 8


async def test_other_work_gets_in_between_two_tables_agents(monkeypatch):
    rounds, first_thoughts, next_up = 0, {}, AgentRunner.next_up

    def noting(runner, game, now):
        first_thoughts.setdefault(id(game), rounds)
        return next_up(runner, game, now)

    monkeypatch.setattr(AgentRunner, "next_up", noting)
    host, settings = await Host.open(load_config(), "discord", Random(1)), MafiaSettings(agents=True)
    try:
        tables = [await host.open_lobby("mafia", 1, it, settings, 100 + it, "Ana") for it in range(TABLES)]
        dealing = asyncio.gather(*map(host.lobbies.begin, tables))
        async with asyncio.timeout(60):
            while len(first_thoughts) < TABLES:
                await asyncio.sleep(0)
                rounds += 1
        await dealing
    finally:
        await host.close()
    assert len(set(first_thoughts.values())) == TABLES
