"""The SQLite file: private, migrated, and committing many games' writes at once."""

import asyncio
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import chain
from operator import methodcaller
from pathlib import Path
from typing import Any, Self, TypeVar

from ..errors import UserError

MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))
OLDEST_SQLITE = (3, 37)  # for STRICT tables
BUSY_SECONDS = 1  # a write may wait for the one before it, and Discord allows three for an answer
JOURNAL_TRIES, JOURNAL_RETRY_SECONDS = 1200, 0.5
Statement = tuple[str, Sequence[Sequence[object]]]  # SQL, and the rows to run it with
T = TypeVar("T")


class StoreError(UserError):
    """The database could not be read or written. A failed write has changed nothing."""


class _Connection:
    """With a thread of its own. A job makes one trip there, since a trip costs more than a statement."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._thread = ThreadPoolExecutor(1, "sqlite")
        self._opened: sqlite3.Connection | None = None
        self._closed = False

    async def run(self, job: Callable[[sqlite3.Connection], T]) -> T:
        if self._closed:
            raise sqlite3.ProgrammingError("the database is closed")
        return await asyncio.wrap_future(self._thread.submit(lambda: job(self._open())))

    async def close(self) -> None:
        if not self._closed:
            self._closed = True
            await asyncio.wrap_future(self._thread.submit(self._close))
            self._thread.shutdown(wait=False)

    def _close(self) -> None:
        if self._opened:
            self._opened.close()

    def _open(self) -> sqlite3.Connection:
        self._opened = self._opened or sqlite3.connect(self._path, timeout=BUSY_SECONDS, isolation_level=None)
        return self._opened


def _empty_journal(connection: sqlite3.Connection) -> bool:
    """Without waiting for readers, since every game's writes would wait too."""
    connection.execute("PRAGMA busy_timeout = 0")
    try:
        return not connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    finally:
        connection.execute(f"PRAGMA busy_timeout = {round(1000 * BUSY_SECONDS)}")


def _commit_each(
    writes: Sequence[Sequence[Statement]], connection: sqlite3.Connection
) -> list[Exception | None]:
    try:
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            for sql, rows in chain.from_iterable(writes):
                connection.executemany(sql, rows)
    except Exception as error:
        if len(writes) == 1 or isinstance(error, sqlite3.OperationalError):  # such as a full disk
            return [error] * len(writes)
        return [_commit_each([write], connection)[0] for write in writes]  # one bad write fails alone
    return [None] * len(writes)


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._writer = _Connection(path)
        self._reader = _Connection(path)  # so that a long query holds up no game
        self._waiting: list[tuple[Sequence[Statement], asyncio.Future[None]]] = []
        self._committer: asyncio.Task[None] | None = None

    @classmethod
    async def open(cls, path: Path) -> Self:
        if sqlite3.sqlite_version_info < OLDEST_SQLITE:
            wanted = ".".join(map(str, OLDEST_SQLITE))
            raise StoreError(
                f"this Python has SQLite {sqlite3.sqlite_version}; use one with {wanted} or later"
            )
        database = cls(path)
        try:
            try:
                _create_private(path)
                await database._writer.run(lambda connection: None)
            except (OSError, sqlite3.Error) as error:
                raise StoreError(
                    f"cannot open {path}: {error}. Set TIPOFF_HOME to a folder you own"
                ) from error
            await database._migrate()
        except BaseException:
            await database.aclose()
            raise
        return database

    async def aclose(self) -> None:
        if self._committer:
            await self._committer
        await self._reader.close()
        await self._writer.close()

    async def query(self, sql: str, *values: object) -> list[Any]:
        """Run one statement by itself."""
        connection = self._reader if sql.startswith("SELECT") else self._writer
        try:
            return await connection.run(lambda opened: opened.execute(sql, values).fetchall())
        except sqlite3.Error as error:
            raise self._failure(error) from error

    async def write(self, statements: Sequence[Statement]) -> None:
        """Return once all of `statements` are on disk. Writes that arrive together share one sync."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((statements, done))
        if self._committer is None or self._committer.done():
            self._committer = asyncio.create_task(self._commit_waiting())
        await done

    async def forget_journal(self) -> None:
        """Empty the journal of its old pages, as soon as no backup or export is reading them."""
        try:
            for _ in range(JOURNAL_TRIES):
                if await self._writer.run(_empty_journal):
                    return
                await asyncio.sleep(JOURNAL_RETRY_SECONDS)
        except sqlite3.Error as error:
            raise self._failure(error) from error
        raise StoreError(f"{self.path}: another program keeps it open for reading")

    async def _commit_waiting(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            try:
                failures = await self._writer.run(
                    partial(_commit_each, [statements for statements, _ in batch])
                )
            except sqlite3.Error as closed:
                failures = [closed] * len(batch)
            for (_, done), failure in zip(batch, failures, strict=True):
                if done.cancelled():
                    continue
                if failure:
                    done.set_exception(self._failure(failure))
                else:
                    done.set_result(None)

    async def _migrate(self) -> None:
        [(version,)] = await self.query("PRAGMA user_version")
        if version > len(MIGRATIONS):
            raise StoreError(f"{self.path} was written by a newer Tipoff; upgrade to open it")
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
            await self.query(f"PRAGMA {pragma}")
        for number, script in enumerate(MIGRATIONS[version:], version + 1):
            sql = f"BEGIN IMMEDIATE; {script.read_text('utf-8')} PRAGMA user_version = {number}; COMMIT"
            try:
                await self._writer.run(methodcaller("executescript", sql))
            except sqlite3.Error as error:
                raise self._failure(error) from error

    def _failure(self, error: Exception) -> StoreError:
        is_damaged = getattr(error, "sqlite_errorcode", 0) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        return StoreError(f"{self.path}: {error}{'; restore a backup' if is_damaged else ''}")


def _create_private(path: Path) -> None:
    """SQLite gives its journal files the same mode."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with suppress(FileExistsError):  # closing an open database's file would drop SQLite's locks on it
        path.touch(mode=0o600, exist_ok=False)
    if path.is_file():  # Docker mounts a folder in the place of a missing file
        path.chmod(0o600)
