"""What each part of the default detector adds, and what the ideas left out of it would add."""

from argparse import ArgumentParser
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from statistics import fmean
from typing import Any

import numpy as np

from games.engine.transcript import Transcript
from games.jsonl import MAX_TEAMS

from ... import catalog
from ...evidence.signals import SIGNALS
from ...evidence.team_model import Weights
from ...inference.teams import log_odds, softmax
from ...interface import RankedSuspect, Ranking
from .. import intervals
from ..hints.candidate_signals import CANDIDATES
from ..hints.fitting import PENALTY, MeasuredCut, MeasuredGame, TeamModelSpec, fit
from ..hints.scoring import Case, figures
from ..jobs import Job, Report, Table, progress, trainable
from ..training import fused, team
from .hints import held_out_cases, splits

_SIGNALS = SIGNALS | {name: signal for group in CANDIDATES.values() for name, signal in group.items()}


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--add",
        nargs="+",
        default=[],
        choices=catalog.names(),
        metavar="DETECTOR",
        help="also try these detectors as evidence; each is retrained in every fold, which can be slow",
    )


def run(job: Job) -> Report:
    games = [trainable(record) for record in job.games()]
    measured_games = [
        MeasuredGame(record, _SIGNALS, job, MAX_TEAMS) for record in progress(games, "measuring")
    ]
    for name in job.options.add:
        _add_opinions(name, held_out_cases(job, games, name, "folds"), measured_games)
    sources = sorted({str(game.source) for game in games})
    across = len(sources) > 1

    results: dict[str, dict[str, Any]] = {}
    default: list[Case] = []
    for number, (label, spec) in enumerate(progress(_variants(job.options.add).items(), "variants")):
        score = partial(_held_out, spec, games, measured_games)
        cases = job.step(f"variant-{number}", partial(score, "folds"), list[Case])
        default = default or cases
        found = results[label] = figures(cases, job.seed)
        changes = [
            (it.brier - base.brier, it.game) for it, base in zip(cases, default, strict=True) if not it.dusk
        ]
        found["brier_change"] = intervals.mean(
            [it for it, _ in changes], [game for _, game in changes], job.seed
        )
        crossed = job.step(f"crossed-{number}", partial(score, "corpus"), list[Case]) if across else []
        briers = [(str(games[case.game].source), case.brier) for case in crossed if not case.dusk]
        found["brier_across"] = {
            source: fmean(brier for its, brier in briers if its == source) for source in dict(briers)
        }
    columns = ("", "Hit", "Dusk", "Brier", "Change", *results["default"]["brier_across"])
    notes = [
        "Change: the paired 95% interval of the Brier score minus the default's, in thousandths.",
        *["Under a corpus: the Brier score there, after training on the other."] * across,
    ]
    return Report(results, [Table("Cross-validated", columns, [_row(*it) for it in results.items()])], notes)


def _variants(detectors: Sequence[str]) -> dict[str, TeamModelSpec]:
    default = fused.SPEC

    def without(*names: str) -> TeamModelSpec:
        return replace(default, signals=[name for name in default.signals if name not in names])

    def adding(*names: str) -> TeamModelSpec:
        return replace(default, signals=[*default.signals, *names])

    return {
        "default": default,
        "simple model": team.SPEC,
        "- vote likelihood": replace(default, likelihood=False),
        "- follows, leads": without("follows", "leads"),
        "- talk": without("words", "role_talk", "game_talk"),
        **{f"+ {label}": adding(*group) for label, group in CANDIDATES.items()},
        **{f"+ {name}": adding(name) for name in detectors},
        # No signal was picked for how it did on these games. So many need a stronger penalty.
        "every signal": TeamModelSpec(list(_SIGNALS), likelihood=True, penalty=2 * PENALTY),
    }


def _add_opinions(name: str, cases: Sequence[Case], measured_games: Sequence[MeasuredGame]) -> None:
    """Another detector's held-out log odds, as one more signal."""
    by_cut = {(case.game, case.cut, case.viewer): case for case in cases}
    for game, measured_game in enumerate(measured_games):
        for measured in measured_game.cuts:
            case = by_cut[game, len(measured.cut.view.events), measured.cut.view.viewer]
            lift = log_odds(np.array(case.p)) - log_odds(np.array(case.chance))
            measured.columns[name] = (
                measured.teams[:, [measured.history.column[it] for it in case.players]] @ lift
            )


def _held_out(
    spec: TeamModelSpec, games: Sequence[Transcript], measured_games: Sequence[MeasuredGame], split: str
) -> list[Case]:
    cases = []
    for train, test in splits(games, split):
        weights = fit(spec, [measured_games[at] for at in train])
        for at in test:
            truth = games[at].true_team
            cases += [Case.of(at, it.cut, _ranking(weights, it), truth) for it in measured_games[at].cuts]
    return cases


def _ranking(weights: Weights, measured: MeasuredCut) -> Ranking:
    scores = measured.features(weights.signals, weights.habits) @ [
        *weights.signals.values(),
        weights.likelihood,
    ]
    p = softmax(scores) @ measured.teams
    view = measured.cut.view
    suspects = [
        RankedSuspect(it, float(p[measured.history.column[it]])) for it in view.alive if it != view.viewer
    ]
    chance = measured.teams[:, [measured.history.column[suspect.player] for suspect in suspects]].mean()
    return Ranking(tuple(sorted(suspects, key=lambda suspect: -suspect.p)), float(chance), thin=True)


def _row(label: str, found: dict[str, Any]) -> list[object]:
    low, high = (1000 * end for end in found["brier_change"])
    briers = [f"{brier:.4f}" for brier in (found["brier"], *found["brier_across"].values())]
    change = f"{low:+.1f} to {high:+.1f}" if label != "default" else ""
    return [label, found["hint_hit"], found["dusk_hit"], briers[0], change, *briers[1:]]
