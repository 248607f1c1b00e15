"""The word lists that tell names from other words."""

import tomllib
from collections import defaultdict
from functools import cache
from pathlib import Path

import msgspec

from ...catalog import WEIGHTS

EVERYDAY_FILE = "everyday-words.json"


@cache
def listed(key: str) -> frozenset[str]:
    """One of the lists of words in `vocabulary.toml`."""
    return frozenset(word for row in _lists()[key] for word in row.split())


@cache
def everyday() -> frozenset[str]:
    """The words that people use in games, in lower case."""
    learnt = msgspec.json.decode((WEIGHTS / EVERYDAY_FILE).read_bytes(), type=frozenset[str])
    return learnt | listed("constant_words")


@cache
def full_names() -> dict[str, list[str]]:
    """For each nickname, the names that it is short for."""
    found = defaultdict(list)
    for full, *nicknames in map(str.split, _lists()["nicknames"]):
        for nickname in nicknames:
            found[nickname].append(full)
    return dict(found)


@cache
def _lists() -> dict[str, list[str]]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
