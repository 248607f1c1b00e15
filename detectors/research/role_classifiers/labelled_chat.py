"""A finished game's chat, with who the deceivers were."""

from collections.abc import Iterable
from dataclasses import dataclass

from games.engine.transcript import Transcript
from games.engine.views import public_view

from ...evidence.role_classifiers.dialog import DialogLine, dialog
from ...interface import DetectorError


@dataclass(frozen=True)
class Labelled:
    lines: tuple[DialogLine, ...]
    deceivers: frozenset[str]


def labelled(record: Transcript, with_night: bool = False) -> Labelled:
    """The public chat of a full record, with the answer. Night chat gives the answer away."""
    return Labelled(tuple(dialog(record if with_night else public_view(record))), record.true_team)


def by_player(lines: Iterable[DialogLine]) -> dict[str, list[str]]:
    texts: dict[str, list[str]] = {}
    for line in lines:
        texts.setdefault(line.player, []).append(line.text)
    return texts


def require_both_sides(deceives: Iterable[bool]) -> None:
    if len(set(deceives)) < 2:
        raise DetectorError("training needs public chat from both deceivers and honest players")
