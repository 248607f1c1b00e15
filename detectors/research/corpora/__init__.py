"""Readers of the public corpora. `tipoff corpus fetch` downloads them."""

from pathlib import Path

from ...interface import DetectorError


def require(path: Path) -> Path:
    """`path`, which is part of a corpus, or a message that says how to get it."""
    if not path.exists():
        raise DetectorError(f"{path} is missing: run `tipoff corpus fetch`, or set TIPOFF_CORPORA")
    return path
