"""Structured sentences: pick a topic, then a player if it needs one, then a sentence."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from .templates import expand, inline


@dataclass(frozen=True)
class Topic:
    label: str
    act: str
    frames: tuple[str, ...]  # with {t} for the target
    general: bool  # it fits any moment, as it claims nothing about what has happened

    @property
    def needs_target(self) -> bool:
        return "{t}" in self.frames[0]

    def sentences(self, target: str | None) -> list[str]:
        return [frame.format(t=target) for frame in self.frames]


@cache
def menu(game: str) -> Sequence[Topic]:
    """At most 25 topics of at most 25 sentences of at most 100 characters, as a Discord menu allows."""
    data = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    words = data["words"][game]
    return tuple(
        Topic(
            inline(topic["label"], words),
            topic["act"],
            tuple(frame for pattern in topic["say"] for frame in expand(inline(pattern, words))),
            topic.get("general", False),
        )
        for topic in data["topics"]
        if topic.get("game", game) == game
    )


def offers(game: str, text: str, target: str | None) -> bool:
    """Whether `text` is one of the menu's sentences."""
    return (text.replace(target, "{t}") if target else text) in _frames(game)


@cache
def _frames(game: str) -> frozenset[str]:
    return frozenset(frame for topic in menu(game) for frame in topic.frames)
