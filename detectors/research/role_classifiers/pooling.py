"""Fits the head of `standard` or `utterance` to the mean of each player's lines. Imports torch."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
import torch
from msgspec import Struct

from ...evidence.role_classifiers.classifiers import LinearHead
from ...evidence.role_classifiers.dialog import DialogLine
from ...evidence.role_classifiers.model import LEAST_SPREAD, RoleModel
from ...evidence.role_classifiers.scoring import UNSEEN_LINES
from ..jobs import progress
from . import ridge
from .labelled_chat import Labelled, Scores, require_both_sides

PENALTY = 10  # for each feature; on the forum's folds, anything from 3 to 30 does as well


class Said(Struct, frozen=True):
    """All that a head needs of one player's lines."""

    lines: int
    mean: list[float]  # of their states

    @property
    def weight(self) -> float:
        return self.lines / (self.lines + UNSEEN_LINES)


def pool(model: RoleModel, lines: Sequence[DialogLine]) -> dict[str, Said]:
    examples, states = model.examples(lines), defaultdict(list)
    for example, state in zip(examples, model.states(examples), strict=True):
        states[example.line.player].append(state)
    return {player: Said(len(own), torch.stack(own).mean(0).tolist()) for player, own in states.items()}


def fit(
    games: Sequence[Labelled], pooled: Sequence[dict[str, Said]], forum: LinearHead | None = None
) -> LinearHead:
    """With `forum`, the head is as much of that one as these games bear out, and a correction to it."""
    speakers = [(at, player, said) for at, game in enumerate(pooled) for player, said in game.items()]
    deceives = [player in games[at].deceivers for at, player, _ in speakers]
    require_both_sides(deceives)
    means = np.array([said.mean for *_, said in speakers])
    centre = np.average(means, 0, [said.lines for *_, said in speakers])
    rows = (means - centre) * np.array([[said.weight] for *_, said in speakers])
    spread, width = np.maximum(rows.std(0), LEAST_SPREAD / UNSEEN_LINES), len(centre)

    # Each column is a direction among the standardised states. The forum's weighs as much as all the others.
    directions = np.eye(width)
    if forum is not None:
        known = (forum.linear.weight[0] / forum.standardise.spread).numpy(force=True)
        length = (rows @ known).std()
        directions = np.c_[directions, known * spread * width**0.5 / (length or np.inf)]
    found = ridge.fit(rows / spread @ directions, deceives, [at for at, *_ in speakers], PENALTY * width)

    head = LinearHead(width).eval()
    head.standardise.mean, head.standardise.spread = (torch.tensor(it).float() for it in (centre, spread))
    head.linear.weight = torch.nn.Parameter(torch.tensor(directions @ found).float()[None])
    return head


def adapt(model: RoleModel, games: Sequence[Labelled]) -> None:
    """Give the model a head for fast chat."""
    for game in progress(games, "reading"):
        model.remember(model.examples(game.lines))
    forum = model.forum if isinstance(model.forum, LinearHead) else None
    model.head = fit(games, [pool(model, game.lines) for game in games], forum).to(model.device)


def scores(head: LinearHead, pooled: dict[str, Said]) -> Scores:
    """As the detector adds them up from single lines."""
    with torch.no_grad():
        return {
            player: said.weight * float(head(torch.tensor([said.mean]))) for player, said in pooled.items()
        }
