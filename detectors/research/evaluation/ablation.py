"""What each source of evidence adds to the default detector, and what another detector's would add."""

from argparse import ArgumentParser
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from ... import catalog
from ...inference.detector import Combined
from ...inference.source import Source
from .. import intervals
from ..hints import held_out
from ..hints.scoring import Case, figures, score_game
from ..jobs import Job, Report, Table

_DEFAULT = "default"


def arguments(parser: ArgumentParser) -> None:
    held_out.add_options(parser)
    parser.set_defaults(split="folds")
    parser.add_argument(
        "--add",
        nargs="+",
        default=[],
        choices=catalog.names(),
        metavar="DETECTOR",
        help="also try these detectors as evidence; each is retrained in every fold, which can be slow",
    )


def run(job: Job) -> Report:
    study, added = held_out.study_of(job), job.options.add
    cases = held_out.held_out_cases(job, study, [catalog.DEFAULT, *added], partial(_scorer, added))
    at_vote = {label: [case for case in found if not case.dusk] for label, found in cases.items()}
    default = at_vote[_DEFAULT]
    results = {}
    for label, found in at_vote.items():
        results[label] = figures(cases[label], job.seed)
        results[label]["brier_change"] = intervals.paired(
            [it.brier for it in found], [it.brier for it in default], [it.game for it in default], job.seed
        )
    keys = ("hint_hit", "claimed", "dusk_hit", "brier", "brier_change")
    table = Table(
        f"Sources of evidence, {held_out.SPLITS[study.split]}",
        ("Variant", "Hit at the vote", "Claimed", "Hit at dusk", "Brier", "Change in Brier"),
        [(label, *(found[key] for key in keys)) for label, found in results.items()],
    )
    return Report(
        results, [table], ["The sources that remain keep their weights. A change above 0 is worse."]
    )


def _scorer(added: Sequence[str], weights: Path) -> held_out.ScoreGame:
    default = _combined(catalog.DEFAULT, weights)
    sources = [*default.usual, *default.own]

    def made_of(kept: Sequence[Source]) -> Combined:
        variant = Combined(weights, default.rules, kept)
        variant.tables = default.tables  # so that a game is read once for all the variants
        return variant

    variants = {_DEFAULT: default}
    for source in sources:
        name = type(source).__name__.lower()
        variants[f"without {name}"] = made_of([it for it in sources if it is not source])
        variants[f"only {name}"] = made_of([source])
    larger = {f"+ {name}": made_of([*sources, *_combined(name, weights).own]) for name in added}
    readers = {label: it.reader() if it.reads_lines else None for label, it in larger.items()}

    def score(game: held_out.ScoredGame, number: int) -> dict[str, list[Case]]:
        cases = score_game(variants, None, game.record, game.cuts, number)
        for label, variant in larger.items():
            cases |= score_game({label: variant}, readers[label], game.record, game.cuts, number)
        return cases

    return score


def _combined(name: str, weights: Path) -> Combined:
    detector = catalog.load(name, weights)
    assert isinstance(detector, Combined)
    return detector
