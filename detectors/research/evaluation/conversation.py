"""Whether agents answer what players type, and how often they repeat the lines of earlier games."""

from argparse import ArgumentParser
from collections.abc import Sequence
from typing import Any

import numpy as np

from ...interface import DetectorError
from .. import intervals
from ..agents import prompts, repeats
from ..jobs import Job, Report, Table, progress

GAMES_IN_A_RUN = 4
TABLES: dict[str, tuple[str, int, dict[str, object]]] = {
    "mafia, one person": ("mafia", 7, {"solo": True}),
    "sleuth, one person": ("mafia", 9, {"solo": True, "setup": "sleuth"}),
    "pirate, one person": ("pirate", 4, {"solo": True}),
    "mafia, open table": ("mafia", 7, {}),
    "mafia, masked table": ("mafia", 7, {"masked": True, "agents": True}),
}


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--tries", type=int, default=3, help="how many seeds of the agents get each prompt")
    parser.add_argument("--runs", type=int, default=5, help="how many runs of four games to find repeats in")


def run(job: Job) -> Report:
    if job.options.tries < 1 or job.options.runs < 0:
        raise DetectorError("--tries must be at least 1, and --runs at least 0")
    frozen, open_half = (_score(job, cases) for cases in prompts.halves())
    repeated = {name: _repeats(job, name) for name in progress(TABLES, "repeats") if job.options.runs}
    rows = [[kind, share, open_half["kinds"].get(kind, "")] for kind, share in frozen["kinds"].items()]
    rows += [["all", frozen["right"], open_half["right"]], ["95%", frozen["interval"], open_half["interval"]]]
    tables = [Table("The share of prompts answered rightly", ("Kind", "Frozen half", "Open half"), rows)]
    if repeated:
        title = "The share of a fourth game's lines that an earlier game had"
        tables.append(
            Table(
                title,
                ("Table", "The same", "Or nearly"),
                [[it, *its.values()] for it, its in repeated.items()],
            )
        )
    return Report(
        {"frozen": frozen, "open": open_half, "repeats": repeated},
        tables,
        ["The prompts are model-written and model-labelled. The agents were built on the open half."],
    )


def _score(job: Job, cases: Sequence[prompts.Case]) -> dict[str, Any]:
    seeds = range(job.seed, job.seed + job.options.tries)
    right = np.array(
        [
            np.mean([prompts.attempt(case, seed, job.weights).right for seed in seeds])
            for case in progress(cases, "prompts")
        ]
    )
    kinds = np.array([case.expected.kind for case in cases])
    return {
        "right": float(right.mean()),
        "interval": intervals.mean(right, range(len(cases)), job.seed),
        "kinds": {str(kind): float(right[kinds == kind].mean()) for kind in np.unique(kinds)},
    }


def _repeats(job: Job, table: str) -> dict[str, float]:
    game, size, settings = TABLES[table]
    found: list[float] = []
    for turn in range(job.seed, job.seed + job.options.runs):
        seeds = range(GAMES_IN_A_RUN * turn, GAMES_IN_A_RUN * (turn + 1))
        found += repeats.likeness(
            [repeats.agents_game(game, size, it, job.weights, **settings) for it in seeds]
        )
    likeness = np.array(found)
    return {
        "same": float(np.mean(likeness >= repeats.SAME)),
        "nearly": float(np.mean(likeness >= repeats.NEARLY_THE_SAME)),
    }
