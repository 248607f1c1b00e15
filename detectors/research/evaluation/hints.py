"""How often the top hint is a deceiver, beside the people's own votes."""

import platform
from argparse import ArgumentParser, Namespace
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from games.engine.transcript import Transcript

from ... import catalog
from ...interface import DetectorError
from .. import folds, training
from ..hints.scoring import Case, calibration, figures, plot_calibration, score_game
from ..jobs import Job, Report, Table, default_options, fill_weights, progress, trainable

SPLITS = {
    "folds": "cross-validated in five folds",
    "corpus": "trained on the other corpus",
    "none": "with the weights as they are",
}


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--detector", default=catalog.DEFAULT, type=str.lower, choices=catalog.names())
    parser.add_argument(
        "--split",
        choices=SPLITS,
        help="retrain for each fold, each corpus, or not at all (default: folds; none with --games)",
    )
    parser.add_argument("--plot", type=Path, metavar="FILE", help="draw the calibration (needs matplotlib)")


def run(job: Job) -> Report:
    games, name = job.games(), job.options.detector
    split = job.options.split or ("folds" if job.exports is None else "none")
    cases = held_out_cases(job, games, name, split)
    found = figures(cases, job.seed)
    if job.options.plot:
        plot_calibration(cases, job.options.plot, job.seed)
    tables = [
        Table(f"{name} on {len(games)} games, {SPLITS[split]}", _COLUMNS, _rows(found)),
        Table(
            "Calibration at the vote",
            ("Hint said", "Suspects", "Deceivers", "95% interval"),
            calibration(cases, job.seed),
        ),
    ]
    low, high = found["edge_interval"]
    verdict = (
        "beat the people"
        if low > 0
        else "lose to the people"
        if high < 0
        else "and the people are within noise"
    )
    notes = [f"Hints {verdict}: hint minus person is {low:+.3f} to {high:+.3f} (95%, resampling games)."]
    if split == "none" and job.exports is None:
        notes.append("The shipped weights were trained on these games, so the figures flatter them.")
    return Report(found, tables, notes)


def splits(games: Sequence[Transcript], split: str) -> list[folds.Split]:
    if split == "none":
        return [([], list(range(len(games))))]
    if split == "folds":
        return folds.by_game(len(games))
    if len({game.source for game in games}) < 2:
        raise DetectorError("--split corpus needs games from at least two sources")
    return folds.by_source(games)


def held_out_cases(job: Job, games: Sequence[Transcript], name: str, split: str) -> list[Case]:
    parts = {f"{name}-{split}-{number}": part for number, part in enumerate(splits(games, split), 1)}
    portable = replace(job, executor=None)
    steps = {step: partial(_score, portable, games, name, step, *part) for step, part in parts.items()}
    return [case for cases in job.steps(name, steps, list[Case]) for case in cases]


def _score(
    job: Job, games: Sequence[Transcript], name: str, step: str, train: Sequence[int], test: Sequence[int]
) -> list[Case]:
    weights = job.weights
    if not weights.is_dir():  # on a cluster's machine, it would be filled with other weights unnoticed
        raise DetectorError(f"{weights} is not a folder on {platform.node()}")
    if train:
        exports = [trainable(games[at]) for at in train]
        weights = _retrained(name, replace(job, work=job.work / step, exports=exports))
    detector = catalog.load(name, weights)
    reader = detector.reader() if detector.reads_lines else None
    return [case for at in progress(test, step) for case in score_game(detector, reader, games[at], at)]


def _retrained(name: str, job: Job) -> Path:
    """Run the detector's own training job, so that what is scored is what ships."""
    job_name = f"{training.__name__}.{name.replace('-', '_')}"
    if find_spec(job_name) is None:  # it has nothing to learn
        return job.weights
    trainer = import_module(job_name)
    options = Namespace(**vars(default_options(trainer)) | getattr(trainer, "REFIT", {}))
    folder = job.work / "weights"
    fill_weights(folder, job.weights)
    fill_weights(folder, catalog.WEIGHTS)
    trainer.run(replace(job, weights=folder, options=options))
    return folder


_COLUMNS = ("", "Cases", "Chance", "People", "Hint", "95% interval")


def _rows(found: Mapping[str, Any]) -> list[list[object]]:
    rows = [[f"Hit, {group}", *hits.values()] for group, hits in found["hits"].items() if hits["cases"]]
    brier = [found["votes"], found["chance_brier"], None, found["brier"], found["brier_interval"]]
    return [*rows, ["Brier, at the vote", *brier]]
