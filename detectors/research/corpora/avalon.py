"""The Avalon chat of Stepputtis et al. (2023), with the persuasion labels that people gave it."""

from dataclasses import dataclass
from pathlib import Path

import msgspec

from . import reading, visible

PLAYERS = tuple(f"player-{seat}" for seat in range(1, 7))


@dataclass(frozen=True)
class Message:
    player: str
    text: str
    persuasion: str


class _Said(msgspec.Struct):
    player: str
    msg: str
    mid: str


class _Label(msgspec.Struct):
    mid: str
    persuasion: str | None


class _Game(msgspec.Struct):
    messages: dict[str, _Said]
    persuasion: dict[str, _Label]


def load(corpora: Path) -> list[list[Message]]:
    """The labelled messages of each game. Where a message was labelled twice, the later label stands."""
    with reading(corpora, "avalon", "dataset") as folder:
        return [_labelled(path) for path in visible(folder) if path.suffix == ".json"]


def _labelled(path: Path) -> list[Message]:
    game = msgspec.json.decode(path.read_bytes(), type=_Game)
    labels = {label.mid: label.persuasion for label in game.persuasion.values()}
    return [
        Message(said.player, said.msg, label)
        for said in game.messages.values()
        if said.player in PLAYERS and (label := labels.get(said.mid))
    ]
