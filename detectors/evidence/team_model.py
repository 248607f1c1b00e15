"""A log-linear model over teams: a team's score is a weighted sum of signals and of the votes' likelihood."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import msgspec
import numpy as np
from msgspec.structs import replace

from ..inference.posterior import Posterior
from ..inference.source import Evidence, Reason, Seen, Source
from ..interface import DetectorError
from . import voting
from .signal_reasons import SignalReasons
from .signals import SIGNALS

MOST_CELLS = 5_000_000  # teams times votes; past it the oldest votes are not weighed team by team
_VOTE_SIGNALS = ("follows", "leads")


class Weights(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    signals: dict[str, float]
    habits: dict[str, float] = {}  # of `voting`; empty if votes are only counted
    likelihood: float = 0.0  # how far to trust `habits`


class TeamModel(Source):
    def __init__(self, weights: Weights) -> None:
        self._weights = weights

    def votes_only(self) -> "TeamModel":
        kept = {name: weight for name, weight in self._weights.signals.items() if name in _VOTE_SIGNALS}
        return TeamModel(replace(self._weights, signals=kept))

    def score(self, seen: Seen) -> Evidence:
        history, teams, weights = seen.history, seen.teams, self._weights
        observations = {name: list(SIGNALS[name].find(history)) for name in weights.signals}
        ballots = history.ballots[-(MOST_CELLS // len(teams)) :] if weights.habits else []
        parts = [
            weight * SIGNALS[name].column(history, observations[name], teams)
            for name, weight in weights.signals.items()
        ]
        if ballots:
            parts += list(
                weights.likelihood * voting.log_likelihoods(history, ballots, weights.habits, teams).T
            )
        by_part = np.array(parts).reshape(-1, len(teams))

        def reasons(posterior: Posterior) -> Iterator[Reason]:
            effects, words = posterior.effect(by_part), SignalReasons(posterior)
            for player in posterior.suspects:
                its = effects[:, posterior.column[player]].tolist()
                topics: dict[str, dict[str, float]] = defaultdict(dict)
                for name, effect in zip(weights.signals, its, strict=False):
                    topics[SIGNALS[name].topic or name][name] = effect
                for alike in topics.values():
                    if posterior.shows(player, total := sum(alike.values())):
                        _, name = max((abs(effect), name) for name, effect in alike.items())
                        word = words.pair if SIGNALS[name].paired else words.count
                        much = alike[name] * weights.signals[name] > 0
                        yield Reason(player, total, word(player, name, observations[name], much))
                yield from words.ballots(player, ballots, its[len(weights.signals) :])

        return Evidence(by_part.sum(axis=0), reasons)


def load(folder: Path, name: str) -> TeamModel:
    path = folder / f"{name}.json"
    try:
        weights = msgspec.json.decode(path.read_bytes(), type=Weights)
    except (OSError, msgspec.MsgspecError) as error:
        raise DetectorError(f"cannot read {path} ({error}); `tipoff train {name}` rebuilds it") from error
    if weights.signals.keys() - SIGNALS.keys() or set(weights.habits) not in (set(), set(voting.HABITS)):
        raise DetectorError(f"{path} is from another version of Tipoff; `tipoff train {name}` rebuilds it")
    return TeamModel(weights)
