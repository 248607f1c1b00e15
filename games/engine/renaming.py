"""The one place that knows which fields of an event name players."""

from collections.abc import Callable
from typing import Any, TypeVar

from msgspec.structs import replace

from .events import End, Event, Hint, Suspect, Written

E = TypeVar("E", bound=Event)
LISTS_OF_PLAYERS = (
    "audience",
    "agents",
    "runoff",
    "seen",
    "others",
    "targets",
    "players",
    "winners",
    "certain",
    "likeliest_team",
)


def rename(event: E, name: Callable[[str], str], text: Callable[[str], str] = str) -> E:
    """`event` with `name` applied to every player it names, and `text` to its free text."""
    changes: dict[str, Any] = {}
    for field in ("player", "target", "accused", "actor"):
        if (one := getattr(event, field, None)) is not None:
            changes[field] = name(one)
    for field in LISTS_OF_PLAYERS:
        if field in event.__struct_fields__ and (many := getattr(event, field)):
            changes[field] = tuple(map(name, many))
    if isinstance(event, Written):
        changes["text"] = text(event.text)
    elif isinstance(event, Hint):
        changes["suspects"] = tuple(
            Suspect(name(suspect.player), suspect.p, tuple(map(text, suspect.reasons)))
            for suspect in event.suspects
        )
    elif isinstance(event, End) and event.payoffs:
        changes["payoffs"] = {name(player): coins for player, coins in event.payoffs.items()}
    return replace(event, **changes)
