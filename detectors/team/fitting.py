"""Learns a team model's weights from full records, at the same moments at which hints are asked for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import msgspec
import numpy as np

from games.transcript import Transcript
from games.views import public_view

from ..interface import DetectorError
from ..jobs import Job, Report, Table, progress
from . import choices, voting
from .cuts import cuts, true_team
from .model import Weights
from .play import Play
from .signals import SIGNALS, Signal
from .teams import Floats, every_team, possible_teams

HABIT_PENALTY = 2.0
# A game gives about 13 cuts with one answer between them, so this is a penalty of 3 against whole games.
PENALTY = 40.0
MOST_TEAMS = 256  # of a larger table a random sample stands in, which leaves the estimate consistent


@dataclass(frozen=True)
class Recipe:
    signals: Sequence[str]
    likelihood: bool = False  # whether to weigh each vote with `voting`


@dataclass(frozen=True)
class _Case:
    play: Play
    teams: Floats  # the true one first
    columns: dict[str, Floats]


class Example:
    """One game, measured once for any number of recipes and folds."""

    def __init__(self, record: Transcript, signals: Mapping[str, Signal], folder: Path, seed: int) -> None:
        team = true_team(record)
        whole = Play(public_view(record), folder)
        self.votes = [voting.as_choice(whole, ballot, team) for ballot in whole.ballots]
        self.cases: list[_Case] = []
        random = np.random.default_rng(seed)
        for cut in cuts(record):
            play = Play(cut.view, folder)
            teams = every_team(len(record.players), record.deceivers)[possible_teams(cut.view)]
            true = (teams == [player in team for player in play.column]).all(axis=1)
            if true.any():
                rivals = random.permutation(teams[~true])[: MOST_TEAMS - 1]
                kept = np.concatenate([teams[true], rivals]).astype(float)
                columns = {name: it.column(play, list(it.find(play)), kept) for name, it in signals.items()}
                self.cases.append(_Case(play, kept, columns))


def fit(recipe: Recipe, examples: Sequence[Example]) -> Weights:
    cases = [case for example in examples for case in example.cases]
    if not cases:
        raise DetectorError("these games hold no vote by an honest person and no elimination to learn from")
    votes = [vote for example in examples for vote in example.votes]
    habits = choices.fit(votes, len(voting.HABITS), HABIT_PENALTY) if recipe.likelihood else None

    def features(case: _Case) -> Floats:
        likelihood = np.zeros(len(case.teams))
        if habits is not None and case.play.ballots:
            likelihood = voting.log_likelihoods(case.play, case.play.ballots, habits, case.teams).sum(axis=1)
        return np.column_stack([*(case.columns[name] for name in recipe.signals), likelihood])

    weights = choices.fit([(features(case), 0) for case in cases], len(recipe.signals) + 1, PENALTY)
    return Weights(
        signals=_named(recipe.signals, weights[:-1]),
        habits={} if habits is None else _named(voting.HABITS, habits),
        likelihood=round(float(weights[-1]), 4),
    )


def train(job: Job, name: str, recipe: Recipe) -> Report:
    signals = {signal: SIGNALS[signal] for signal in recipe.signals}
    examples = [Example(record, signals, job.weights, job.seed) for record in progress(job.games(), name)]
    weights = fit(recipe, examples)
    (job.weights / f"{name}.json").write_bytes(msgspec.json.format(msgspec.json.encode(weights)) + b"\n")
    cases = sum(len(example.cases) for example in examples)
    rows = [*weights.signals.items(), *[("likelihood of the votes", weights.likelihood)] * recipe.likelihood]
    tables = [Table(f"{name}: {len(examples)} games, {cases} cuts", ("Signal", "Weight"), rows)]
    if weights.habits:
        tables.append(Table("Whom a voter picks", ("Habit", "Weight"), list(weights.habits.items())))
    return Report({"games": len(examples), "cuts": cases, **msgspec.structs.asdict(weights)}, tables)


def _named(names: Sequence[str], weights: Floats) -> dict[str, float]:
    return dict(zip(names, weights.round(4).tolist(), strict=True))
