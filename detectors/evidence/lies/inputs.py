"""What the lie models read of a game's lines."""

from collections.abc import Iterator

from games.engine.transcript import Transcript

from ...language.encoder import MAX_CHARACTERS
from ...speech.names import masked
from ..role_classifiers.dialog import SOMEONE
from . import features, standing

IN_MAFIA = (*features.AT_A_TABLE, *standing.CLAIM, *standing.STANDING)


def without_names(text: str, players: tuple[str, ...]) -> str:
    """So that a model cannot learn a person."""
    return masked(text[:MAX_CHARACTERS], players, lambda _: SOMEONE)


def turns(view: Transcript) -> list[features.Turn]:
    return [features.Turn(line.player, None, line.text) for line in view.lines]


def rows(view: Transcript, start: int, in_mafia: bool) -> Iterator[features.Row]:
    """The features of `view.lines[start:]`."""
    talk = features.of_talk(turns(view), range(start, len(view.lines)))
    if not in_mafia:
        return talk
    return (row | its.features for row, its in zip(talk, list(standing.of_lines(view))[start:], strict=True))
