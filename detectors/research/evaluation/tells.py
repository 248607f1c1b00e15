"""Whether timing, length and wording give away an agent's side more than they do a person's."""

from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from games.engine.transcript import Transcript

from ...interface import DetectorError
from .. import folds, intervals
from ..agents.passing_judge import judge, lines_of
from ..agents.repeats import agents_game
from ..auc import auc
from ..jobs import Job, Report, Table, progress, trainable

TAIL = 0.01  # of the lines, at each end of the classifier's scores
SEAT_TAIL = 0.05
TABLES: dict[str, tuple[str, int, dict[str, object]]] = {
    "classic": ("mafia", 7, {}),
    "classic, masked": ("mafia", 7, {"masked": True, "agents": True}),
    "sleuth, one person": ("mafia", 9, {"solo": True, "setup": "sleuth"}),
    "pirate, one person": ("pirate", 4, {"solo": True}),
}
_COLUMNS = {
    "auc": "AUC a line",
    "seat_auc": "AUC a seat",
    "seat_interval": "95%",
    "deceivers": "Deceivers",
    "lowest_lines": "Lowest 1%",
    "highest_lines": "Highest 1%",
}


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--deals", type=int, default=80, help="how many games to play at each table")


def run(job: Job) -> Report:
    if job.options.deals < folds.FOLDS:
        raise DetectorError(f"--deals must be at least {folds.FOLDS}")
    real = [game for game in map(trainable, job.games()) if game.game == "mafia" and game.lines]
    figures = {"people": score(real, job.seed, people_only=True)}
    for name, (game, size, settings) in progress(TABLES.items(), "tables"):
        seeds = range(job.seed, job.seed + job.options.deals)
        figures[name] = score(
            [agents_game(game, size, it, job.weights, **settings) for it in seeds], job.seed
        )
    rows = [[name, *(its[column] for column in _COLUMNS)] for name, its in figures.items()]
    return Report(
        figures,
        [Table("Telling deceivers from the rest (0.5 is chance)", ("", *_COLUMNS.values()), rows)],
        ["The last three columns give the deceivers' share: of all lines, and at each end of their scores."],
    )


def score(games: Sequence[Transcript], seed: int, people_only: bool = False) -> dict[str, Any]:
    """The judge of `tipoff eval passing`, set to find the deceivers where it would the machines."""
    lines = [
        line
        for number, game in enumerate(games)
        for line in lines_of(number, game, game.true_team)
        if not (people_only and line.player in (game.agents or ()))
    ]
    scores, deceives = judge(lines, len(games)), np.array([line.machine for line in lines])
    seats: defaultdict[tuple[int, str, bool], list[float]] = defaultdict(list)
    for line, its in zip(lines, scores, strict=True):
        seats[line.game, line.player, line.machine].append(its)
    seat_scores = np.array([np.mean(its) for its in seats.values()])
    seat_deceives = np.array([seat[2] for seat in seats])

    def seat_auc(cases: NDArray[np.intp]) -> float:
        return auc(seat_deceives[cases], seat_scores[cases])

    return {
        "auc": auc(deceives, scores),
        "seat_auc": seat_auc(np.arange(len(seats))),
        "seat_interval": intervals.bootstrap(seat_auc, [seat[0] for seat in seats], seed, draws=200),
        "deceivers": float(deceives.mean()),
        "lowest_lines": _tail(-scores, deceives, TAIL),
        "highest_lines": _tail(scores, deceives, TAIL),
        "lowest_seats": _tail(-seat_scores, seat_deceives, SEAT_TAIL),
        "highest_seats": _tail(seat_scores, seat_deceives, SEAT_TAIL),
    }


def _tail(scores: NDArray[np.float64], deceives: NDArray[np.bool_], share: float) -> float:
    return float(deceives[np.argsort(scores)[-max(1, round(share * len(scores))) :]].mean())
