"""Keeps what is slow to compute on disk, under a name that changes with all that it depends on."""

import hashlib
from collections.abc import Callable
from pathlib import Path

from ..files import write_whole
from .jobs import to_json


def digest(*parts: object) -> str:
    return hashlib.sha256(to_json(parts)).hexdigest()[:24]


def code_digest(*places: Path) -> str:
    """Of these files, and of the code and the wording in these folders."""
    files = [place for place in places if place.is_file()]
    files += sorted(path for place in places for path in place.rglob("*") if path.suffix in (".py", ".toml"))
    return digest([path.read_bytes() for path in files])


def kept(path: Path, compute: Callable[[], bytes]) -> bytes:
    if path.exists():
        return path.read_bytes()
    data = compute()
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    write_whole(path, data)
    return data
