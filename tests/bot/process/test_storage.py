"""The database beside other programs, and `tipoff backup`."""

import asyncio
import sqlite3
from contextlib import aclosing, closing

import pytest

from tipoff.store import database as database_module
from tipoff.store.database import Database, StoreError


@pytest.fixture
async def database(home):
    async with aclosing(await Database.open(home / "tipoff.db")) as database:
        yield database


def report(text):
    return [("INSERT INTO reports VALUES (0, 1, 1, ?)", [(text,)])]


async def test_an_old_sqlite_is_named(home, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(StoreError, match=r"3\.37 or later"):
        await Database.open(home / "tipoff.db")


async def test_one_bad_write_fails_alone(database):
    orphan = [*report("with the orphan"), ("INSERT INTO events VALUES (404, 0, '{}')", [()])]
    writes = map(database.write, (report("before"), orphan, report("after")))
    before, failed, after = await asyncio.gather(*writes, return_exceptions=True)
    assert (before, type(failed), after) == (None, StoreError, None)
    assert await database.query("SELECT text FROM reports") == [("before",), ("after",)]


async def test_deleted_text_leaves_the_journal_once_a_reader_has_finished(database, home, monkeypatch):
    monkeypatch.setattr(database_module, "JOURNAL_RETRY_SECONDS", 0.01)
    await database.write(report("a private matter"))
    with closing(sqlite3.connect(database.path)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM reports").fetchall()
        await database.write([("DELETE FROM reports", [()])])
        forgetting = asyncio.create_task(database.forget_journal())
        await database.write(report("games go on"))
        await asyncio.sleep(0.05)
        assert not forgetting.done()
    await forgetting
    assert not any(b"a private matter" in file.read_bytes() for file in home.iterdir())


async def test_a_backup_is_private_and_replaces_nothing_unasked(database, tipoff, tmp_path):
    await database.write(report("first"))
    assert tipoff("backup", "copy.db")[0] == 0
    await database.write(report("second"))
    for target, cause in [("copy.db", "--replace"), ("nowhere/copy.db", "no folder")]:
        code, _, error = tipoff("backup", target)
        assert (code, cause in error) == (1, True)
    assert "the database itself" in tipoff("backup", database.path, "--replace")[2]
    assert tipoff("backup", "copy.db", "--replace")[0] == 0

    assert (tmp_path / "copy.db").stat().st_mode & 0o777 == 0o600
    assert sorted(path.name for path in tmp_path.iterdir()) == ["copy.db", "home"]
    async with aclosing(await Database.open(tmp_path / "copy.db")) as restored:
        assert await restored.query("SELECT text FROM reports") == [("first",), ("second",)]


def test_a_missing_or_damaged_database_is_not_backed_up(tipoff, home, tmp_path):
    assert "there is no database" in tipoff("backup")[2]
    home.mkdir()
    (home / "tipoff.db").write_text("not a database, " * 100)
    code, _, error = tipoff("backup")
    assert (code, "cannot back up" in error) == (1, True)
    assert [path.name for path in tmp_path.iterdir()] == ["home"]
