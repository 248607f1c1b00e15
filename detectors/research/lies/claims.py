"""PU-Lie on the lies that a game of Mafia proves: a deceiver's claim to an honest role, or to a result."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from random import Random

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from games.engine.transcript import Transcript
from games.engine.views import public_view

from ...evidence.lies import features, inputs, standing
from ...evidence.lies.network import Network
from ...language.encoder import SMALL, Vectors
from ..jobs import Job
from . import embeddings, fitting
from .fitting import Training

FEWEST_LIES = 30
TRAINING = Training(prior=None, rate=3e-3, batch=128, epochs=20, dropout=0.5, decay=0.3)
Chosen = NDArray[np.bool_]


class _Line(Struct, frozen=True):
    text: str
    features: features.Row
    claims: bool
    by_deceiver: bool


class ClaimLines:
    """Every line of some games that makes a claim, and `others` of the rest from each game, at random."""

    def __init__(
        self, job: Job, records: Sequence[Transcript], others: int = 0, label: str = "claims"
    ) -> None:
        steps = {
            f"{label}-{at}": partial(_lines, record, others, job.seed) for at, record in enumerate(records)
        }
        games = job.steps("finding claims", steps, list[_Line])
        lines = [line for game in games for line in game]
        self.game = np.repeat(np.arange(len(games)), [len(game) for game in games])
        self.claims = np.array([line.claims for line in lines], bool)
        self.lies = np.array([line.claims and line.by_deceiver for line in lines], bool)
        self._rows = [line.features for line in lines]
        self.vectors = embeddings.cached([line.text for line in lines], SMALL, job.cache_folder)

    def features(self, names: Sequence[str]) -> Vectors:
        return features.matrix(self._rows, names)


@dataclass(frozen=True)
class ClaimNetworkSpec:
    features: tuple[str, ...]
    # Among all lines a lie is mostly told by being a claim, which says nothing about a claim.
    claims_only: bool = True

    def fit(self, lines: ClaimLines, at: Chosen, seed: int) -> Network:
        at = at & lines.claims if self.claims_only else at
        return fitting.fit(
            lines.vectors[at], lines.features(self.features)[at], lines.lies[at], TRAINING, seed
        )

    def logits(self, network: Network, lines: ClaimLines) -> Vectors:
        return network(lines.vectors, lines.features(self.features))


SHIPPED = ClaimNetworkSpec(inputs.IN_MAFIA)


def _lines(record: Transcript, others: int, seed: int) -> list[_Line]:
    view, team = public_view(record), record.true_team
    lines, standings = view.lines, list(standing.of_lines(view))
    rest = [at for at, its in enumerate(standings) if not its.claims]
    passed_over = set(Random(seed).sample(rest, max(0, len(rest) - others)))
    wanted = [at for at in range(len(lines)) if at not in passed_over]
    return [
        _Line(
            inputs.without_names(lines[at].text, view.players),
            {name: float(value) for name, value in (row | standings[at].features).items()},
            standings[at].claims,
            lines[at].player in team,
        )
        for at, row in zip(wanted, features.of_talk(inputs.turns(view), set(wanted)), strict=True)
    ]
