"""Rewrites the database file after an erasure.

`secure_delete` zeroes a deleted row, but not the copies left behind when SQLite moved it between pages.
Only a VACUUM removes those, and all writes wait for it.
"""

from ..database import Database

QUICK_BYTES = 50 * 2**20  # a file that is rewritten too fast for a game to notice


async def owed_since(database: Database) -> float | None:
    [(oldest,)] = await database.query("SELECT min(at) FROM erasures")
    return float(oldest) if oldest is not None else None


async def rewrite(database: Database, now: float) -> None:
    # SQLite's working copy would go to the system's temporary folder, which may not be encrypted.
    folder = str(database.path.parent.resolve()).replace("'", "''")
    await database.query(f"PRAGMA temp_store_directory = '{folder}'")
    try:
        await database.query("VACUUM")
    finally:
        await database.query("PRAGMA temp_store_directory = ''")  # the whole process shares it
    await database.query("DELETE FROM erasures WHERE at <= ?", now)
    await database.forget_journal()


async def note_erasure(database: Database, now: float) -> None:
    """From now the file is owed a rewrite."""
    await database.query("INSERT INTO erasures VALUES (?)", now)
    await database.forget_journal()


def is_quick(database: Database) -> bool:
    return database.path.stat().st_size < QUICK_BYTES
