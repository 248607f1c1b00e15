import os
import sys
from contextlib import aclosing
from pathlib import Path
from random import Random

import pytest

from games.engine.events import Phase, Say
from games.mafia import MafiaSettings
from tipoff.config import load_config
from tipoff.store.archive import Archive, events_statement, record_statements
from tipoff.store.database import Database
from tipoff.store.privacy import personal_data, rewriting
from tipoff.store.records import Holder, TableRecord

from .disk import on_disk

FIRST_USER = 10**17


@pytest.mark.parametrize("seed", [0, 2])  # these leave copies if the file is not rewritten
async def test_no_trace_stays_where_many_games_were_written_side_by_side(home, seed):
    """Interleaved writes make SQLite move rows between pages, which is where stray copies come from."""
    rng = Random(seed)
    async with aclosing(await Database.open(load_config().database)) as database:
        archive, games = Archive(database), []
        for _ in range(60):
            people = rng.sample(range(40), 7)
            members = tuple(Holder(FIRST_USER + n, f"Name{n:02}x", f"Name{n:02}x") for n in people)
            games.append(
                await archive.create(
                    TableRecord("mafia", "discord", 1, 1, MafiaSettings(), 0, members, 0, True)
                )
            )
        for number in range(80):
            writes = []
            for game in rng.sample(games, len(games)):
                who = rng.choice(game.record.members)
                text = f"said{who.user % 100:02}x " + "a" * rng.randrange(200)
                event = Say(t=number, player=who.player, text=text) if number else Phase(t=0, phase="day")
                writes.append(events_statement(game.id, game.record, number, [event]))
                writes += record_statements(game.id, game.record) if rng.random() < 0.1 else []
            await database.write(writes)

        for n in range(30):
            user = FIRST_USER + n
            traces = [f"Name{n:02}x".encode(), f"said{n:02}x".encode(), user.to_bytes(8, "big")]
            assert all(trace in on_disk(home) for trace in traces)
            for number in await personal_data.games_of(archive, user):
                await personal_data.erase_from_game(archive, await archive.load(number), user)
            await personal_data.erase_the_rest(archive, user)
            await rewriting.rewrite(database, 0)
            assert [trace for trace in traces if trace in on_disk(home)] == []


@pytest.mark.skipif(sys.platform != "linux", reason="looks in /proc")
async def test_the_rewrite_keeps_its_working_copy_beside_the_database(tmp_path):
    """Elsewhere it would be outside the operator's encrypted volume."""
    home, opened = tmp_path / "Ana's data", set()

    def note_open_files():
        opened.update(Path(os.path.realpath(file)) for file in Path("/proc/self/fd").iterdir())

    async with aclosing(await Database.open(home / "tipoff.db")) as database:
        await database.write([("INSERT INTO reports VALUES (0, 1, 1, ?)", [("x" * 10**6,)] * 10)])
        await database._writer.run(lambda connection: connection.set_progress_handler(note_open_files, 50))
        await rewriting.rewrite(database, 0)
        assert [path for path in opened if path.parent == home and path.name.endswith("(deleted)")]
        assert await database.query("PRAGMA temp_store_directory") == []
