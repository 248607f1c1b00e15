"""Forum Mafia from mafiascum.net, as gathered by Jordan Gunn.

Threads whose number is a multiple of five are set aside: nothing is chosen on them, and only
`load_set_aside` reads them.
"""

import hashlib
import lzma
from collections.abc import Sequence
from pathlib import Path

import msgspec

from ....files import write_whole
from ....interface import DetectorError
from ...jobs import progress
from .. import require
from ..fetch import sources
from .archive import Entry, entries
from .thread import SOURCE, ForumGame, read_thread

__all__ = ["SOURCE", "ForumGame", "load", "load_irregular", "load_set_aside"]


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


def _entries(corpora: Path, *, set_aside: bool) -> list[Entry]:
    pinned = (int(Path(path).stem) for path in sources()[SOURCE].files if path.endswith(".jsonl"))
    try:
        return entries(corpora / SOURCE / "data", {it for it in pinned if (it % 5 == 0) == set_aside})
    except (LookupError, ValueError) as error:
        raise _damaged(corpora / SOURCE, error) from error


def _games(corpora: Path, cache: Path, wanted: Sequence[Entry]) -> list[ForumGame]:
    reader = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
    (cache / SOURCE).mkdir(parents=True, exist_ok=True)
    games = []
    for entry in progress(wanted, "threads"):
        path = require(corpora / SOURCE / "data" / "posts" / f"{entry.thread}.jsonl.xz")
        packed = path.read_bytes()
        digest = hashlib.sha256(reader + msgspec.json.encode(entry) + packed).hexdigest()
        saved = cache / SOURCE / f"{digest[:24]}.msgpack"
        if not saved.exists():
            try:
                game = read_thread(entry, lzma.decompress(packed))
            except (lzma.LZMAError, msgspec.MsgspecError) as error:
                raise _damaged(path, error) from error
            write_whole(saved, msgspec.msgpack.encode(game))
        games.append(msgspec.msgpack.decode(saved.read_bytes(), type=ForumGame))
    return games


def _damaged(path: Path, error: Exception) -> DetectorError:
    return DetectorError(f"{path} is damaged ({error}): run `tipoff corpus fetch {SOURCE}` to repair it")
