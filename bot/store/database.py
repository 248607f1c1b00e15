"""One SQLite connection: private, migrated, and committing many games' writes at once."""

import asyncio
import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

import aiosqlite

from ..errors import UserError

MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))
BUSY_SECONDS = 2  # under the three that Discord allows for an answer
Statement = tuple[str, Sequence[Sequence[object]]]  # SQL, and the rows to run it with


class StoreError(UserError):
    """The database could not be read or written. A failed write has changed nothing."""


class Database:
    def __init__(self, path: Path, connection: aiosqlite.Connection) -> None:
        self.path = path
        self._connection = connection
        self._turn = asyncio.Lock()
        self._waiting: list[tuple[Sequence[Statement], asyncio.Future[None]]] = []
        self._committer: asyncio.Task[None] | None = None

    @classmethod
    async def open(cls, path: Path) -> Self:
        try:
            _create_private(path)
            database = cls(path, await aiosqlite.connect(path, timeout=BUSY_SECONDS, isolation_level=None))
        except (OSError, sqlite3.Error) as error:
            raise StoreError(f"cannot open {path}: {error}. Set TIPOFF_HOME to a folder you own") from error
        try:
            await database._migrate()
        except BaseException:
            await database.aclose()
            raise
        return database

    async def aclose(self) -> None:
        if self._committer:
            await self._committer
        await self._connection.close()

    async def query(self, sql: str, *values: object) -> list[Any]:
        """Run one statement by itself."""
        try:
            async with self._turn:
                return list(await self._connection.execute_fetchall(sql, values))
        except sqlite3.Error as error:
            raise self._failure(error) from error

    async def write(self, statements: Sequence[Statement]) -> None:
        """Return once all of `statements` are on disk. Writes that arrive together share one sync."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((statements, done))
        if self._committer is None or self._committer.done():
            self._committer = asyncio.create_task(self._commit_waiting())
        await asyncio.shield(done)

    async def _commit_waiting(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            try:
                await self._commit([statement for statements, _ in batch for statement in statements])
            except Exception as error:
                for _, done in batch:
                    done.set_exception(self._failure(error))
            else:
                for _, done in batch:
                    done.set_result(None)

    async def _commit(self, statements: Sequence[Statement]) -> None:
        async with self._turn:
            try:
                await self._connection.execute("BEGIN IMMEDIATE")
                for sql, rows in statements:
                    await self._connection.executemany(sql, rows)
                await self._connection.commit()
            except Exception:
                with suppress(sqlite3.Error):
                    await self._connection.rollback()
                raise

    async def _migrate(self) -> None:
        [(version,)] = await self.query("PRAGMA user_version")
        if version > len(MIGRATIONS):
            raise StoreError(f"{self.path} was written by a newer Tipoff; upgrade to open it")
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
            await self.query(f"PRAGMA {pragma}")
        for number, script in enumerate(MIGRATIONS[version:], version + 1):
            sql = f"BEGIN IMMEDIATE; {script.read_text('utf-8')} PRAGMA user_version = {number}; COMMIT"
            try:
                await self._connection.executescript(sql)
            except sqlite3.Error as error:
                raise self._failure(error) from error

    def _failure(self, error: Exception) -> StoreError:
        return StoreError(f"{self.path}: {error}")


def _create_private(path: Path) -> None:
    """SQLite gives its journal files the same mode."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with suppress(FileExistsError):  # closing an open database's file would drop SQLite's locks on it
        path.touch(mode=0o600, exist_ok=False)
    path.chmod(0o600)
