"""A finished game's chat, with who the deceivers were."""

from collections.abc import Iterable
from dataclasses import dataclass

from games.engine.transcript import Transcript
from games.engine.views import public_view

from ...evidence.role_classifiers.dialog import DialogLine, dialog
from ...evidence.role_classifiers.scoring import shares
from ...evidence.role_classifiers.spec import ClassifierSpec
from ...history import is_forum
from ...interface import DetectorError

Scores = dict[str, float]  # of a game's speakers; higher is more like a deceiver


@dataclass(frozen=True)
class Labelled:
    lines: tuple[DialogLine, ...]
    deceivers: frozenset[str]

    @property
    def is_forum(self) -> bool:
        return is_forum(len(self.lines), sum(len(line.text) for line in self.lines))


def labelled(record: Transcript, with_night: bool = False) -> Labelled:
    """The public chat of a full record, with the answer. Night chat gives the answer away."""
    return Labelled(tuple(dialog(record if with_night else public_view(record))), record.true_team)


def by_player(lines: Iterable[DialogLine]) -> dict[str, list[str]]:
    texts: dict[str, list[str]] = {}
    for line in lines:
        texts.setdefault(line.player, []).append(line.text)
    return texts


def player_scores(
    model: str, spec: ClassifierSpec, lines: Iterable[DialogLine], scores: Iterable[float]
) -> Scores:
    """Each speaker's score, from those of the lines."""
    said: dict[str, list[float]] = {}
    for line, score in zip(lines, scores, strict=True):
        said.setdefault(line.player, []).append(score)
    return {player: sum(shares(model, spec, own)) for player, own in said.items()}


def require_both_sides(deceives: Iterable[bool]) -> None:
    if len(set(deceives)) < 2:
        raise DetectorError("training needs public chat from both deceivers and honest players")
