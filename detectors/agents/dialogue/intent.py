"""What an agent means to say, before it has words."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from games.engine.commands import Speak
from games.engine.events import LineId


class Intent(NamedTuple):
    name: str  # an entry of the lines files
    target: str | None = None
    other: str | None = None
    reply_to: LineId | None = None
    role: str | None = None  # the one claimed
    found: str | None = None  # the role that a result names
    who: tuple[str, ...] = ()  # the subject of a fact
    whom: tuple[str, ...] = ()  # and its object
    listener: str | None = None  # is called "you"
    words: tuple[tuple[str, str], ...] = ()  # patterns for the entry's own $names; never a player's text
    parts: "tuple[Intent, ...]" = ()  # clauses, which {parts} lists
    because: "Intent | None" = None  # a clause that follows the line
    quote: str = ""

    @property
    def entry(self) -> dict[str, Any]:
        found: dict[str, Any] = line_files()["lines"][self.name]
        return found

    @property
    def act(self) -> str:
        return str(self.entry.get("act", "other"))

    @property
    def states_facts(self) -> bool:
        return bool(self.role or self.parts or self.words or self.who or self.whom or self.because)


@dataclass(frozen=True, slots=True)
class SmallTalk(Speak):
    """A reply that says nothing of the game, so that a language model may give its own instead."""


@dataclass(frozen=True, slots=True)
class Verbatim(Speak):
    """A line that states a fact or a claim, which no language model may reword."""


def fact(
    name: str, who: tuple[str, ...] = (), whom: tuple[str, ...] = (), *parts: Intent, **words: object
) -> Intent:
    return Intent(
        name, who=who, whom=whom, parts=parts, words=tuple((key, str(it)) for key, it in words.items())
    )


@cache
def line_files() -> dict[str, Any]:
    """The tables of every `*lines.toml` beside this module, merged."""
    merged: dict[str, Any] = {}
    for path in sorted(Path(__file__).parent.glob("*lines.toml")):
        for table, entries in tomllib.loads(path.read_text(encoding="utf-8")).items():
            merged.setdefault(table, {}).update(entries)
    return merged
