"""Forum Mafia from mafiascum.net, as gathered by Jordan Gunn.

Threads whose number is a multiple of five are set aside: nothing is chosen on them, and only
`load_set_aside` reads them.
"""

import lzma
from collections.abc import Sequence
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path

import msgspec

from ....speech import names
from ...caching import code_digest, digest, kept
from ...jobs import progress
from .. import reading
from ..pinned import sources
from .archive import Entry, entries
from .thread import SOURCE, ForumGame, RawPost, read_posts, read_thread

__all__ = ["SOURCE", "ForumGame", "load", "load_irregular", "load_set_aside", "raw_posts"]


def load(corpora: Path, cache: Path, most: int | None = None) -> list[ForumGame]:
    """The first `most` games to train and choose on: one mafia against the town, and no deaths by day."""
    return _games(corpora, cache, [it for it in _entries(corpora, set_aside=False) if it.is_plain][:most])


def load_irregular(corpora: Path, cache: Path, most: int | None = None) -> list[ForumGame]:
    """More to train on, but not to score: games with a traitor, a serial killer or a death by day."""
    irregular = [it for it in _entries(corpora, set_aside=False) if it.has_one_mafia and not it.is_plain]
    return _games(corpora, cache, irregular[:most])


def load_set_aside(corpora: Path, cache: Path) -> list[ForumGame]:
    """Games like those of `load`, to be scored once every choice is frozen."""
    return _games(corpora, cache, [it for it in _entries(corpora, set_aside=True) if it.is_plain])


def raw_posts(corpora: Path, thread: int) -> list[RawPost]:
    with _reading_thread(corpora, thread) as path:
        return read_posts(lzma.decompress(path.read_bytes()))


def _entries(corpora: Path, *, set_aside: bool) -> list[Entry]:
    pinned = (int(Path(path).stem) for path in sources()[SOURCE].files if path.endswith(".jsonl"))
    with reading(corpora, SOURCE, "data") as folder:
        return entries(folder, {it for it in pinned if (it % 5 == 0) == set_aside})


def _games(corpora: Path, cache: Path, wanted: Sequence[Entry]) -> list[ForumGame]:
    reader = code_digest(Path(__file__).parent, Path(names.__file__).parent)
    games = []
    for entry in progress(wanted, "threads"):
        with _reading_thread(corpora, entry.thread) as path:
            saved = cache / SOURCE / f"{digest(reader, entry, path.read_bytes())}.msgpack"
        games.append(msgspec.msgpack.decode(kept(saved, partial(_encoded, corpora, entry)), type=ForumGame))
    return games


def _encoded(corpora: Path, entry: Entry) -> bytes:
    return msgspec.msgpack.encode(read_thread(entry, raw_posts(corpora, entry.thread)))


def _reading_thread(corpora: Path, thread: int) -> AbstractContextManager[Path]:
    return reading(corpora, SOURCE, f"data/posts/{thread}.jsonl.xz")
