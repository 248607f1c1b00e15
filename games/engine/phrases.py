"""What the rules have to say, as keys with arguments. The front ends put it into words."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias


@dataclass(frozen=True, slots=True)
class Names:
    """An argument that lists players, so that a front end can label them. An empty one reads as nobody."""

    players: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Phrase:
    key: str
    args: Mapping[str, "Argument"]


Argument: TypeAlias = int | str | Names | Phrase | tuple[Phrase, ...]


def phrase(key: str, /, **args: Argument) -> Phrase:
    """Ids may hold spaces and hyphens, but a key has underscores in their place."""
    return Phrase(key.replace(" ", "_").replace("-", "_"), args)


def names(*players: str) -> Names:
    return Names(players)
