"""Learns a team model's weights from full records, at the same moments at which hints are asked for."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

import msgspec
import numpy as np

from games.engine.transcript import Transcript
from games.engine.views import public_view

from ...evidence import voting
from ...evidence.rules import Rules
from ...evidence.signals import SIGNALS, Signal
from ...evidence.team_model import Weights
from ...files import write_json
from ...history import Ballot, History
from ...inference.source import Seen
from ...inference.teams import Floats
from ...interface import DetectorError
from ..jobs import Job, Report, Table, progress
from . import conditional_logit
from .cuts import Cut, cuts

HABIT_PENALTY = 2.0
# A game gives about 13 cuts with one answer between them, so this is a penalty of 3 against whole games.
PENALTY = 40.0
MOST_TEAMS = 256  # of a larger table a random sample stands in, which leaves the estimate consistent


@dataclass(frozen=True)
class TeamModelSpec:
    signals: Sequence[str]
    likelihood: bool = False  # whether to weigh each vote with `voting`
    penalty: float = PENALTY


@dataclass(frozen=True)
class MeasuredCut:
    cut: Cut
    history: History
    teams: Floats  # those that the viewer thinks possible, the true one first
    columns: dict[str, Floats]  # by signal

    def features(self, signals: Iterable[str], habits: Mapping[str, float]) -> Floats:
        """A row for each team: the signals, and then the likelihood of the votes."""
        likelihood = np.zeros(len(self.teams))
        if habits and self.history.ballots:
            likelihood = voting.log_likelihoods(self.history, self.history.ballots, habits, self.teams).sum(
                axis=1
            )
        return np.column_stack([*(self.columns[name] for name in signals), likelihood])


class MeasuredGame:
    """One game, measured once for any number of specs and folds."""

    def __init__(
        self, record: Transcript, signals: Mapping[str, Signal], job: Job, most_teams: int = MOST_TEAMS
    ) -> None:
        team = record.true_team
        whole = History.of(public_view(record), job.weights)
        self.votes = [as_choice(whole, ballot, team) for ballot in whole.ballots]
        self.cuts: list[MeasuredCut] = []
        random = np.random.default_rng(job.seed)
        for cut in cuts(record):
            history = History.of(cut.view, job.weights)
            seen = Seen(history, viewer=cut.view.viewer)
            teams = seen.teams[np.isfinite(Rules().score(seen).log_weights)]
            true = (teams == [player in team for player in history.column]).all(axis=1)
            if true.any():
                rivals = random.permutation(teams[~true])[: most_teams - 1]
                kept = np.concatenate([teams[true], rivals]).astype(float)
                columns = {
                    name: it.column(history, list(it.find(history)), kept) for name, it in signals.items()
                }
                self.cuts.append(MeasuredCut(cut, history, kept, columns))


def as_choice(history: History, ballot: Ballot, team: Collection[str]) -> conditional_logit.Choice:
    """A vote as a choice among the voter's options, given the true team."""
    options = sorted(ballot.options)
    in_team = np.array([player in team for player in options])
    seen = voting.seen_by_voters(history, [ballot])[0, [history.column[player] for player in options]]
    return voting.vote_features(seen, ballot.player in team, in_team), options.index(ballot.target)


def fit(spec: TeamModelSpec, measured_games: Sequence[MeasuredGame]) -> Weights:
    cuts = [measured for measured_game in measured_games for measured in measured_game.cuts]
    if not cuts:
        raise DetectorError("these games hold no vote by an honest person and no elimination to learn from")
    habits = {}
    if spec.likelihood:
        votes = [vote for measured_game in measured_games for vote in measured_game.votes]
        habits = _named(voting.HABITS, conditional_logit.fit(votes, len(voting.HABITS), HABIT_PENALTY))
    true_teams = [(measured.features(spec.signals, habits), 0) for measured in cuts]
    weights = conditional_logit.fit(true_teams, len(spec.signals) + 1, spec.penalty)
    return Weights(_named(spec.signals, weights[:-1]), habits, round(float(weights[-1]), 4))


def train(job: Job, name: str, spec: TeamModelSpec) -> Report:
    signals = {signal: SIGNALS[signal] for signal in spec.signals}
    measured_games = [MeasuredGame(record, signals, job) for record in progress(job.games(), name)]
    weights = fit(spec, measured_games)
    write_json(job.weights / f"{name}.json", weights, readable=True)
    cases = sum(len(measured_game.cuts) for measured_game in measured_games)
    rows = [*weights.signals.items(), *[("likelihood of the votes", weights.likelihood)] * spec.likelihood]
    tables = [Table(f"{name}: {len(measured_games)} games, {cases} cuts", ("Signal", "Weight"), rows)]
    if weights.habits:
        tables.append(Table("Whom a voter picks", ("Habit", "Weight"), list(weights.habits.items())))
    return Report({"games": len(measured_games), "cuts": cases, **msgspec.structs.asdict(weights)}, tables)


def _named(names: Sequence[str], weights: Floats) -> dict[str, float]:
    return dict(zip(names, weights.round(4).tolist(), strict=True))
