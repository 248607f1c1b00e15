"""The Context Selection Network with selected context, all context and none."""

from argparse import ArgumentParser
from functools import partial

from ...interface import DetectorError
from .. import forum_splits
from ..answers import sources
from ..jobs import Job, Report, Table
from ..lies import metrics
from ..lies.metrics import Verdicts

_COLUMNS = {
    "macro_precision": "Precision",
    "macro_recall": "Recall",
    "macro_f1": "F1",
    "macro_f1_sd": "SD",
    "macro_f1_interval": "95% interval",
    "auc": "AUC",
}


def arguments(parser: ArgumentParser) -> None:
    sources.arguments(parser)
    forum_splits.arguments(parser, usual="diplomacy")


def run(job: Job) -> Report:
    if job.exports is not None:
        raise DetectorError(
            "to score against players' marks, use `tipoff eval lies --detector csn --games DIR`"
        )
    if job.options.weights:
        raise DetectorError("--weights does not apply: every network is trained afresh")
    if split := forum_splits.chosen(job):
        # Tuning cross-validates within the training games, so of the folds only the first is scored.
        train, held = (sources.of_forum(job, [split.games[at] for at in side]) for side in split.parts[0])
        dialogues = train, held
    else:
        dialogues = sources.for_testing(job)
    job = sources.resuming_with(job, *dialogues)

    from ..answers import study

    known, test = (study.Pairs(side, partial(sources.embed, job)) for side in dialogues)
    tuned = {arm: study.tune(arm, known, job) for arm in study.ARMS}

    seeds = range(job.seed, job.seed + metrics.SEEDS)
    steps = {
        f"{arm}-seed-{seed}": partial(study.score, arm, tuned[arm], known, test, seed)
        for seed in seeds
        for arm in study.ARMS
    }
    runs: dict[str, list[Verdicts]] = {name: [] for name in (*study.ARMS, study.LIVE)}
    for found in job.steps("seeds", steps, dict[str, Verdicts]):
        for name, its in found.items():
            runs[name].append(its)

    arms = {name: metrics.figures(its, test.lies, test.conversations) for name, its in runs.items()}
    gains = {
        arm: metrics.gain(runs["selected"], runs[arm], test.lies, test.conversations)
        for arm in ("all", "none")
    }
    choices = {arm: its.figures() for arm, its in tuned.items()}
    figures = {
        **arms["selected"],
        "macro_f1_all_context": arms["all"]["macro_f1"],
        "macro_f1_no_context": arms["none"]["macro_f1"],
        "gain_over": gains,
        "answers": len(test.lies),
        "lies": int(test.lies.sum()),
        "arms": arms,
        "tuned": choices,
    }
    tables = [
        Table(
            f"Chosen by cross-validation on {len(known.lies):,} answers",
            ("Context", "Gamma", "Rate", "Epochs", "Macro-F1"),
            [[arm, *its.values()] for arm, its in choices.items()],
        ),
        Table(
            f"Test, macro averages: {len(test.lies):,} answers, {test.lies.sum():,} lies",
            ("Context", *_COLUMNS.values()),
            [[name, *(found[key] for key in _COLUMNS)] for name, found in arms.items()],
        ),
    ]
    notes = [
        f"Macro-F1 of selected minus {arm}: {low:+.3f} to {high:+.3f}." for arm, (low, high) in gains.items()
    ]
    return Report(figures, tables, [*notes, "Live: each answer is read with the earlier ones only."])
