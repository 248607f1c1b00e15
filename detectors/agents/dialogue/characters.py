"""Each agent's manner of speaking. No two at a table of ten share one."""

import tomllib
import zlib
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple


class Character(NamedTuple):
    name: str
    words: tuple[tuple[str, str], ...]  # its own patterns for the shared $names of the lines files


def character_of(player: str, players: tuple[str, ...]) -> Character:
    """It follows from the names at the table, so it tells nothing of a role."""
    cast = _cast(tuple(sorted(players)))
    return cast[sorted(players).index(player) % len(cast)]


def _cast(players: tuple[str, ...]) -> list[Character]:
    return Random(zlib.crc32(repr(players).encode())).sample(characters(), len(characters()))


@cache
def characters() -> list[Character]:
    data = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    return [Character(name, tuple(words.items())) for name, words in data.items()]
