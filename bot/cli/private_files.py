"""Writes files that only their owner reads, whole or not at all."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..errors import UserError


@contextmanager
def private_draft(path: Path) -> Iterator[Path]:
    """An empty file to fill, which then takes the place of `path`. A missing folder is made.

    Raises `UserError` if something is in this one file's way, and `OSError` if no file there would do.
    """
    if path.is_dir():
        raise UserError(f"{path} is a folder; move it, or write somewhere else")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        scratch = tempfile.TemporaryDirectory(prefix=".tipoff-", dir=path.parent)
    except FileExistsError as error:
        raise OSError(f"{path.parent} is a file, not a folder") from error
    except OSError as error:
        raise OSError(f"cannot write in {path.parent}: {error.strerror}") from error
    with scratch:
        draft = Path(scratch.name, path.name)
        draft.touch(mode=0o600)
        yield draft
        try:
            draft.replace(path)
        except PermissionError as error:  # on Windows, it is open in a spreadsheet
            raise UserError(f"{path}: {error.strerror}; close it, or write somewhere else") from error


def write_new(path: Path, data: bytes, *, replace: bool = False) -> None:
    if path.is_file() and not replace:
        if _holds(path, data):
            return
        raise UserError(f"{path} exists and holds something else; pass --replace to write over it")
    with private_draft(path) as draft:
        draft.write_bytes(data)


def _holds(path: Path, data: bytes) -> bool:
    try:
        return path.stat().st_size == len(data) and path.read_bytes() == data
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from error
