"""Scoring and cross-validation on a real Dask scheduler with two worker processes, all on loopback."""

import asyncio
import json
import os
import signal
from random import Random

import pytest
from distributed import Client, LocalCluster

from benchmarks.loopback.process import until
from detectors import catalog
from games.engine.commands import Speak
from games.engine.views import public_view
from games.mafia import MafiaSettings
from tests.detectors.research.hints.test_commands import write_exports
from tipoff.config import load_config
from tipoff.host.host import Host

DETECTOR = "pu-lie"


@pytest.fixture(scope="module")
def cluster():
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "threads_per_worker": 1}
    with LocalCluster(n_workers=2, **options) as cluster, Client(cluster, set_as_default=False) as client:
        yield client


def tasks_run(cluster):
    return list(cluster.run(lambda dask_worker: dask_worker.state.executed_count).values())


def test_cross_validation_gives_the_same_figures(cluster, tipoff, monkeypatch, tmp_path):
    games = write_exports(tmp_path / "games")
    command = ("eval", "hints", "--detector", "team", "--games", games, "--split", "folds", "--json")
    alone = json.loads(tipoff(*command)[1])
    before = sum(tasks_run(cluster))
    monkeypatch.setenv("TIPOFF_DASK", cluster.scheduler.address)
    assert json.loads(tipoff(*command)[1]) == alone
    assert sum(tasks_run(cluster)) == before + 5


async def test_a_game_keeps_its_detector_when_a_worker_is_killed(cluster, monkeypatch, caplog):
    monkeypatch.setenv("TIPOFF_DASK", cluster.scheduler.address)
    monkeypatch.setenv("TIPOFF_DETECTOR", DETECTOR)
    host = await Host.open(load_config(), "discord", Random(1))
    try:
        table = await host.open_lobby("mafia", 1, 1, MafiaSettings(), 1, "Ana")
        for user, name in enumerate(("Bo", "Cy", "Di", "Ed"), 2):
            await host.lobbies.join(table, user, name)
        await host.lobbies.begin(table)
        hint_service = host.services(table).hint_service

        async def talk(lines):
            for player, line in lines:
                await table.submit(Speak(player, line))

        await talk([("Bo", "Trust me, I promise that I am on your side"), ("Cy", "I doubt Bo")])
        await until(lambda: not hint_service.unread, "the first lines to be scored")
        # Both are frozen until the scheduler has handed out the next lines, and whichever got them is killed.
        pids = await asyncio.to_thread(cluster.run, os.getpid)
        for pid in pids.values():
            os.kill(pid, signal.SIGSTOP)
        await talk(
            [("Di", "Honestly I was asleep all night"), ("Ed", "no idea"), ("Bo", "it is Cy, I swear")]
        )
        await until(lambda: any(cluster.processing().values()), "a worker to be given lines")
        for address, tasks in cluster.processing().items():
            os.kill(pids[address], signal.SIGKILL if tasks else signal.SIGCONT)
        await until(lambda: not hint_service.unread, "the other lines to be scored")
        shown = await hint_service.hint("Ana")
    finally:
        await host.close()
    expected = catalog.rank(public_view(table.game.record(), "Ana"), DETECTOR).suspects
    assert {s.player: s.p for s in shown.suspects} == pytest.approx(
        {s.player: s.p for s in expected}, abs=2e-3
    )
    assert "unavailable" not in caplog.text
