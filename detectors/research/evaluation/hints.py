"""How often the top hint is a deceiver, beside the people's own votes."""

from argparse import ArgumentParser
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

from ... import catalog
from .. import plots
from ..hints import calibration, held_out
from ..hints.scoring import figures, score_game
from ..jobs import Job, Report, Table

_COLUMNS = ("", "Cases", "Chance", "People", "Hint", "95% interval")


def arguments(parser: ArgumentParser) -> None:
    held_out.add_detector_option(parser)
    parser.add_argument(
        "--alone", action="store_true", help="add only the rules to the detector's own evidence"
    )
    held_out.add_options(parser)
    parser.add_argument(
        "--plot", type=plots.image_file, metavar="FILE", help="draw the calibration (needs matplotlib)"
    )


def run(job: Job) -> Report:
    study, name = held_out.study_of(job), job.options.detector
    cases = held_out.held_out_cases(job, study, [name], partial(_scorer, name, job.options.alone))[name]
    scored = sum(len(test) for _, test in study.parts)
    found, bins = figures(cases, job.seed), calibration.bins_of(cases, job.seed)
    if job.options.plot:
        calibration.plot(bins, job.options.plot)
    tables = [
        Table(f"{name} on {scored} games, {held_out.SPLITS[study.split]}", _COLUMNS, _rows(found)),
        Table("Calibration at the vote", ("Hint said", "Suspects", "Deceivers", "95% interval"), bins),
    ]
    low, high = found["edge_interval"]
    verdict = "and the people are within noise"
    if not low <= 0 <= high:
        verdict = "beat the people" if low > 0 else "lose to the people"
    notes = [f"Hints {verdict}: hint minus person is {low:+.3f} to {high:+.3f} (95%, resampling games)."]
    if study.split == "none" and job.exports is None:
        notes.append("The shipped weights were trained on these games, so the figures flatter them.")
    return Report(found, tables, notes)


def _scorer(name: str, alone: bool, weights: Path) -> held_out.ScoreGame:
    detector = catalog.load(name, weights)
    if alone:
        detector = detector.alone()
    reader = detector.reader() if detector.reads_lines else None
    return lambda game, number: score_game({name: detector}, reader, game.record, game.cuts, number)


def _rows(found: Mapping[str, Any]) -> list[list[object]]:
    rows = [[f"Hit, {group}", *hits.values()] for group, hits in found["hits"].items() if hits["cases"]]
    brier = [found["votes"], found["chance_brier"], None, found["brier"], found["brier_interval"]]
    claimed = ["Claimed, at the vote", found["votes"], None, None, found["claimed"], None]
    return [*rows, claimed, ["Brier, at the vote", *brier]]
