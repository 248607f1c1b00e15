"""Writes a file in one step, so that neither a running bot nor a resumed job ever meets half of one."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

import msgspec


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a place to write to, which takes the name `path` once the block has ended well."""
    arriving = path.with_name(f"{path.name}.{uuid4().hex}.part")  # folds may fill one cache side by side
    try:
        yield arriving
        arriving.replace(path)
    finally:
        arriving.unlink(missing_ok=True)


def write_whole(path: Path, data: bytes) -> None:
    with replacing(path) as arriving:
        arriving.write_bytes(data)


def write_json(path: Path, value: object, *, readable: bool = False) -> None:
    data = msgspec.json.encode(value)
    write_whole(path, msgspec.json.format(data) + b"\n" if readable else data)
