"""A log-linear model over teams: a team's score is a weighted sum of signals and of the votes' likelihood."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from pathlib import Path

import msgspec
import numpy as np
from msgspec.structs import replace

from games.engine.transcript import Transcript

from ..history import History
from ..inference.posterior import Contribution, Posterior
from ..inference.reasons import Reasons
from ..inference.teams import Floats, every_team
from ..interface import DetectorError, LineReader, LineScores, Ranking
from . import voting
from .signals import SIGNALS

MOST_CELLS = 5_000_000  # teams times votes; past it the oldest votes are not weighed team by team
_SMALL_TABLE_TEAMS = 1000  # its evidence takes under a megabyte
_SMALL_TABLES_KEPT = 8


class Weights(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    signals: dict[str, float]
    habits: dict[str, float] = {}  # of `voting`; empty if votes are only counted
    likelihood: float = 0.0  # how far to trust `habits`


class SharedEvidence:
    """Everything about a view that is the same for all its viewers."""

    def __init__(self, history: History, deceivers: int, weights: Weights) -> None:
        teams = every_team(len(history.column), deceivers).astype(float)
        self.observations = {name: list(SIGNALS[name].find(history)) for name in weights.signals}
        self.ballots = history.ballots[-(MOST_CELLS // len(teams)) :] if weights.habits else []
        parts = [
            weight * SIGNALS[name].column(history, self.observations[name], teams)
            for name, weight in weights.signals.items()
        ]
        if self.ballots:
            votes = voting.log_likelihoods(history, self.ballots, weights.habits, teams)
            parts += list(weights.likelihood * votes.T)
        by_part = np.array(parts).reshape(-1, len(teams))
        self.scores: Floats = by_part.sum(axis=0)
        self.undo: Floats = np.exp(by_part.min(axis=1, keepdims=True) - by_part)


class TeamModel:
    reads_lines = False

    def __init__(self, weights: Weights, folder: Path) -> None:
        self._weights = weights
        self._folder = folder
        # A host ranks for one viewer after another on the same events.
        self._small_tables = lru_cache(_SMALL_TABLES_KEPT)(self._gather)
        self._large_table = lru_cache(1)(self._gather)

    def reader(self) -> LineReader:
        raise DetectorError("this detector uses no language model")

    def rank(self, view: Transcript, scores: Sequence[LineScores] = ()) -> Ranking:
        shared = tuple(event for event in view.events if event.audience is None)
        small = math.comb(len(view.players), view.deceivers) <= _SMALL_TABLE_TEAMS
        gather = self._small_tables if small else self._large_table
        evidence = gather(replace(view, viewer=None, settings=None, events=shared))
        posterior = Posterior(view, evidence.scores)
        effects = posterior.effects(evidence.undo)
        reasons = Reasons(view, posterior)

        def contributions(player: str) -> Iterator[Contribution]:
            its = effects[:, posterior.column[player]].tolist()
            topics: dict[str, list[Contribution]] = defaultdict(list)
            for (name, weight), effect in zip(self._weights.signals.items(), its, strict=False):
                word = reasons.pair if SIGNALS[name].paired else reasons.count
                reason = partial(word, player, name, evidence.observations[name], effect * weight > 0)
                topics[SIGNALS[name].topic or name].append((effect, reason))
            for alike in topics.values():
                yield (
                    sum(effect for effect, _ in alike),
                    max(alike, key=lambda contribution: abs(contribution[0]))[1],
                )
            yield from reasons.ballots(player, evidence.ballots, its[len(self._weights.signals) :])

        return posterior.ranking(contributions)

    def _gather(self, view: Transcript) -> SharedEvidence:
        return SharedEvidence(History.of(view, self._folder), view.deceivers, self._weights)


def load(folder: Path, name: str) -> TeamModel:
    path = folder / f"{name}.json"
    try:
        weights = msgspec.json.decode(path.read_bytes(), type=Weights)
    except (OSError, msgspec.MsgspecError) as error:
        raise DetectorError(f"cannot read {path} ({error}); `tipoff train {name}` rebuilds it") from error
    if weights.signals.keys() - SIGNALS.keys() or set(weights.habits) not in (set(), set(voting.HABITS)):
        raise DetectorError(f"{path} is from another version of Tipoff; `tipoff train {name}` rebuilds it")
    return TeamModel(weights, folder)
