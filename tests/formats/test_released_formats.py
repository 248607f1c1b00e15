"""Each numbered folder holds a database and exports that the bot made in that format. Never edit them."""

import json
import shutil
from contextlib import aclosing
from pathlib import Path
from random import Random

import pytest

from games.engine.commands import Expire
from tipoff.config import load_config
from tipoff.store.archive import Archive
from tipoff.store.database import Database
from tipoff.store.seasons import PRESEASON
from tipoff.store.servers import Servers


@pytest.fixture(params=sorted(Path(__file__).parent.glob("[0-9]*")), ids=lambda folder: folder.name)
def released(request, home):
    home.mkdir()
    shutil.copy(request.param / "tipoff.sqlite", home / "tipoff.db")
    return request.param


def holds(new, old):
    """Later versions may add fields."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    return new == old


def test_its_games_export_whole_and_its_exports_are_ranked(released, tipoff, tmp_path):
    assert json.loads(tipoff("export", "--json")[1])["games"] == 2
    for old in released.glob("*.jsonl"):
        rows = (
            [json.loads(row) for row in file.read_bytes().splitlines()]
            for file in (tmp_path / "exports" / old.name, old)
        )
        assert all(holds(new, row) for new, row in zip(*rows, strict=True))
        ranking = json.loads(tipoff("rank", old, "--at", 70, "--json")[1])
        assert round(sum(suspect["p"] for suspect in ranking["suspects"])) in (1, 2)


async def test_its_running_game_and_its_servers_data_are_still_there(released):
    async with aclosing(await Database.open(load_config().database)) as database:
        [running] = await Archive(database).in_play("discord")
        game, server = running.replay(), running.record.server
        out, _ = game.decide(Expire(game.phase_number), game.deadline, Random(0))
        assert (out.player, game.living_deceivers()) == ("Gus", ("Bo", "Cy"))
        assert (await Servers(database).settings(server)).retention_days == 90
        assert len(await Servers(database).reports()) == 1
        seasons = Servers(database).seasons
        await seasons.catch_up(server)
        standings = await seasons.standings(server, PRESEASON, "mafia", 0, 99)
        assert len(standings) == 7
        assert {(it.games, it.wins, it.points > 1000) for it in standings} == {(1, 1, True), (1, 0, False)}


@pytest.mark.parametrize(
    ("damage", "cause"), [(b"\x00\x00\x00\x63", "newer Tipoff"), (None, "not a database")]
)
def test_a_database_that_cannot_be_opened_is_explained_and_left_alone(released, tipoff, home, damage, cause):
    data = (home / "tipoff.db").read_bytes()
    data = data[:60] + damage + data[64:] if damage else b"a shopping list\n" * 100
    (home / "tipoff.db").write_bytes(data)
    code, _, err = tipoff("export")
    assert (code, cause in err, (home / "tipoff.db").read_bytes()) == (1, True, data)
