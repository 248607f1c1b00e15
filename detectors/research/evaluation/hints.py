"""How often the top hint is a deceiver, beside the people's own votes."""

from argparse import ArgumentParser
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from ... import catalog
from ...inference.detector import Combined
from ..hints import held_out
from ..hints.scoring import Case, calibration, figures, plot_calibration, score_game
from ..jobs import Job, Report, Table


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--detector", default=catalog.DEFAULT, type=str.lower, choices=catalog.names())
    parser.add_argument(
        "--alone", action="store_true", help="add only the rules to the detector's own evidence"
    )
    held_out.add_options(parser)
    parser.add_argument("--plot", type=Path, metavar="FILE", help="draw the calibration (needs matplotlib)")


def run(job: Job) -> Report:
    study, name = held_out.study_of(job), job.options.detector
    cases = held_out.held_out_cases(job, study, [name], partial(_scorer, name, job.options.alone))[name]
    scored = sum(len(test) for _, test in study.parts)
    found = figures(cases, job.seed)
    if job.options.plot:
        plot_calibration(cases, job.options.plot, job.seed)
    tables = [
        Table(f"{name} on {scored} games, {held_out.SPLITS[study.split]}", _COLUMNS, _rows(found)),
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
    if study.split == "none" and job.exports is None:
        notes.append("The shipped weights were trained on these games, so the figures flatter them.")
    return Report(found, tables, notes)


def _scorer(
    name: str, alone: bool, weights: Path
) -> Callable[[held_out.ScoredGame, int], dict[str, list[Case]]]:
    detector = catalog.load(name, weights)
    if alone and isinstance(detector, Combined):
        detector = detector.alone()
    reader = detector.reader() if detector.reads_lines else None
    return lambda game, number: score_game({name: detector}, reader, game.record, game.cuts, number)


_COLUMNS = ("", "Cases", "Chance", "People", "Hint", "95% interval")


def _rows(found: Mapping[str, Any]) -> list[list[object]]:
    rows = [[f"Hit, {group}", *hits.values()] for group, hits in found["hits"].items() if hits["cases"]]
    brier = [found["votes"], found["chance_brier"], None, found["brier"], found["brier_interval"]]
    claimed = ["Claimed, at the vote", found["votes"], None, None, found["claimed"], None]
    return [*rows, claimed, ["Brier, at the vote", *brier]]
