"""The figures of `tipoff eval roles --corpus mafiascum`, and its curve."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np

from ....evidence.role_classifiers.scoring import Scale
from ... import plots
from ...auc import Cases
from ...forum_splits import ForumSplit
from ...jobs import Job, Report, Table
from .. import metrics
from ..labelled_chat import Scores
from ..presets import MODELS
from .study import TF_IDF, Study

BOTH = f"standard + {TF_IDF}"
_COLUMNS = {
    "auc": "AUC",
    "auc_interval": "95% interval",
    "auc_in_game": "in\ngame",
    "auc_newcomers": "new\nplayers",
    "auc_newcomers_interval": "95% interval",
}


def run(job: Job, split: ForumSplit) -> Report:
    study, only = Study(job, split), job.options.detector
    names = dict.fromkeys(["words", TF_IDF, *([only] if only else MODELS)])
    scores = {name: study.scores(name) for name in names}
    if "standard" in scores:
        scores[BOTH] = list(map(_added, scores["standard"], scores[TF_IDF]))
    speakers = [(at, player) for at, game in enumerate(scores["words"][-1]) for player in game]
    games = np.array([at for at, _ in speakers])
    deceives = np.array([player in study.scored[at].deceivers for at, player in speakers])
    newcomers = study.newcomers()
    new = np.array([player in newcomers[at] for at, player in speakers])

    def cases_of(found: Sequence[Scores]) -> Cases:
        return Cases(games, deceives, np.array([found[at][player] for at, player in speakers]))

    cases = {name: cases_of(by_size[-1]) for name, by_size in scores.items()}
    figures: dict[str, dict[str, Any]] = {
        name: {
            **dict(zip(metrics.FIVE, metrics.five_by_group(its, job.seed).mean(0).tolist(), strict=True)),
            "auc": its.auc,
            "auc_interval": its.interval(job.seed),
            "auc_in_game": cases_of(list(map(_against_the_table, scores[name][-1]))).auc,
            "auc_newcomers": its.only(new).auc,
            "auc_newcomers_interval": its.only(new).interval(job.seed),
            "curve": [cases_of(found).auc for found in scores[name]],
        }
        for name, its in cases.items()
    }
    compared = [(name, TF_IDF) for name in cases if name not in ("words", TF_IDF)]
    compared += [(name, "standard") for name in MODELS[1:] if name in cases and "standard" in cases]
    gains = {f"{one} minus {other}": cases[one].gain_over(cases[other], job.seed) for one, other in compared}
    curves = {name: found["curve"] for name, found in figures.items() if name != "words"}
    if job.options.plot:
        _plot(curves, study.sizes, f"Roles from language, on {split.title}", job.options.plot)

    headline = only or "standard"
    counts = {"games": len(study.scored), "speakers": len(speakers), "newcomers": int(new.sum())}
    tables = [
        Table(
            f"AUC on {split.title}: {counts['games']} games, {len(speakers):,} speakers",
            ("", *_COLUMNS.values()),
            [[name, *(found[key] for key in _COLUMNS)] for name, found in figures.items()],
        ),
        Table(
            "AUC by games trained on", ("", *map(str, study.sizes)), [[n, *it] for n, it in curves.items()]
        ),
        Table("Paired differences in AUC", ("", "95% interval"), list(gains.items())),
    ]
    notes = [
        "In game: each score less the mean of its table.",
        f"New players: the {new.sum():,} seats that nobody held who plays in a training game.",
    ]
    report = {"detector": headline, **figures[headline], **counts, "training_games": study.sizes}
    return Report(report | {"gains": gains, "detectors": figures}, tables, notes)


def _against_the_table(scores: Scores) -> Scores:
    return {player: score - fmean(scores.values()) for player, score in scores.items()}


def _added(*models: Sequence[Scores]) -> list[Scores]:
    """Each model counts alike, whatever the spread of its scores."""
    scales = [Scale.of([score for game in games for score in game.values()]) for games in models]
    return [
        {
            player: sum(scale(its[player]) for scale, its in zip(scales, game, strict=True))
            for player in game[0]
        }
        for game in zip(*models, strict=True)
    ]


def _plot(curves: Mapping[str, Sequence[float]], sizes: Sequence[int], title: str, path: Path) -> None:
    with plots.saved_to(path, inches=(6, 4.2)) as axes:
        axes.axhline(0.5, color="0.6", linestyle="--", linewidth=1, label="chance")
        for (name, curve), marker in zip(curves.items(), "os^Dv", strict=False):
            axes.plot(sizes, curve, marker=marker, label=name)
        axes.set_xscale("log")
        axes.set_xticks(sizes, list(map(str, sizes)))
        axes.minorticks_off()
        axes.set(xlabel="Forum games trained on", ylabel="AUC", title=title)
        axes.grid(axis="y", color="0.92")
        axes.legend(loc="upper center", bbox_to_anchor=(0.5, -0.14), ncols=3, frameon=False, fontsize=9)
