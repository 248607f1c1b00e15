"""PU-Lie and its baselines on Diplomacy or Mafia's claims, or a lie detector against players' own marks."""

from argparse import ArgumentParser
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from games.engine.transcript import Transcript
from games.engine.views import public_view

from ... import catalog
from ...evidence.lies.files import read_card
from ...interface import DetectorError, Unread
from .. import forum_splits
from ..corpora import diplomacy
from ..jobs import Job, Report, Table, progress
from ..lies import claims_report, marks, metrics, study
from ..lies.fitting import Training
from ..lies.metrics import Verdicts

HEADLINE = "improved"
MODELS: dict[str, study.Learner] = {
    "tf-idf": study.tf_idf,
    "cross-entropy": replace(study.PUBLISHED, training=Training(loss="cross-entropy")),
    "published": study.PUBLISHED,
    "smaller": study.SMALLER,
    "context": study.IN_CONTEXT,
    HEADLINE: study.IMPROVED,
    "ensemble": study.ENSEMBLE,
    "shipped": study.AT_A_TABLE,  # as `train pu-lie --corpus diplomacy` makes it
}
_COLUMNS = {
    "macro_f1": "Macro-F1",
    "macro_f1_sd": "SD",
    "macro_f1_interval": "95% interval",
    "lie_f1": "Lie-F1",
    "auc": "AUC",
}


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--models",
        nargs="+",
        choices=MODELS,
        metavar="MODEL",
        help=f"some of {', '.join(MODELS)}; only published, cross-entropy and ensemble need BERT",
    )
    forum_splits.arguments(parser, usual="diplomacy")
    parser.add_argument(
        "--detector",
        default="pu-lie",
        type=str.lower,
        choices=("pu-lie", "csn"),
        help="with --games: the detector to score against the marks (default pu-lie)",
    )


def run(job: Job) -> Report:
    if job.exports is None and job.options.detector != "pu-lie":
        raise DetectorError("--detector csn needs --games; `tipoff eval answers` scores it on the corpora")
    if job.exports is None and job.options.weights:
        raise DetectorError("--weights needs --games: on the corpora every model is trained afresh")
    if job.options.models and (job.exports is not None or job.options.corpus != "diplomacy"):
        raise DetectorError("--models chooses among Diplomacy's: leave out --games and --corpus")
    if split := forum_splits.chosen(job):
        return claims_report.run(job, split)
    if job.exports is not None:
        return _against_marks(job, job.exports)
    return _on_diplomacy(job, list(dict.fromkeys(job.options.models or MODELS)))


def _on_diplomacy(job: Job, names: Sequence[str]) -> Report:
    known = study.Lines(diplomacy.load(job.corpora, "train", "validation"), job.cache)
    test = study.Lines(diplomacy.load(job.corpora, "test"), job.cache)

    checks = {"people": _people(known)}
    runs = {"people": [_people(test)]}
    for name in progress(names, "models"):
        check = partial(study.cross_validate, MODELS[name], known, job.seed)
        checks[name] = job.step(name, check, Verdicts)
        score = partial(study.score, MODELS[name], known, test, checks[name].threshold)
        seeds = range(job.seed, job.seed + (1 if name == "tf-idf" else metrics.SEEDS))
        runs[name] = [job.step(f"{name}-{seed}", partial(score, seed), Verdicts) for seed in seeds]

    headline = HEADLINE if HEADLINE in runs else names[-1]
    models: dict[str, dict[str, Any]] = {
        name: metrics.figures(its, test.lies, test.conversations)
        | {
            "trainable_parameters": _parameters(MODELS.get(name), known),
            "cross_validated": metrics.figures([checks[name]], known.lies, known.game.tolist()),
        }
        for name, its in runs.items()
    }
    gains = {
        name: metrics.gain(runs[headline], runs[name], test.lies, test.conversations)
        for name in ("people", "published")
        if name in runs and name != headline
    }
    checked = {name: found["cross_validated"] | {"macro_f1_sd": None} for name, found in models.items()}
    tables = [
        _table(f"Cross-validated on {len(known.games)} games (where the thresholds come from)", checked),
        _table(f"Test games: {len(test.lies):,} messages, {test.lies.sum()} lies", models),
    ]
    notes = [
        f"Macro-F1 of {headline} minus {name}: {low:+.3f} to {high:+.3f}."
        for name, (low, high) in gains.items()
    ]
    judged = np.array([message.doubted is not None for message in test.messages])
    where_judged = metrics.macro_f1(runs["people"][0].flagged[judged], test.lies[judged])
    models["people"]["macro_f1_where_judged"] = where_judged
    notes.append(f"On the {judged.sum():,} messages that they judged, people reach {where_judged:.3f}.")
    notes.append("There are too few test games to resample, so the test intervals resample conversations.")
    return Report(
        {"model": headline, **models[headline], "gain_over": gains, "models": models}, tables, notes
    )


def _people(lines: study.Lines) -> Verdicts:
    """A receiver who gave no verdict raised no doubt."""
    return Verdicts([float(bool(message.doubted)) for message in lines.messages], 0.5)


def _parameters(learner: study.Learner | None, lines: study.Lines) -> int | None:
    if not isinstance(learner, study.LieNetworkSpec):
        return None
    return learner.fit(lines, lines.all[:1], seed=0).parameters.size


def _against_marks(job: Job, games: Sequence[Transcript]) -> Report:
    name = job.options.detector
    every = zip(games, map(marks.labels, games), strict=True)
    labelled = [(game, its) for game, its in every if set(its) - {None}]
    if not labelled:
        raise DetectorError("no player who spoke in these games marked their lies afterwards")
    reader = catalog.reader(name, job.weights)
    cases = [
        (scores["lie"], lie, number)
        for number, (game, its) in enumerate(progress(labelled, "reading"))
        for scores, lie in zip(reader.read([Unread(public_view(game))])[0], its, strict=True)
        if lie is not None and "lie" in scores
    ]
    if not cases:
        raise DetectorError(f"{name} reads only answers, and no player who marked their lies gave one")
    logits, lies, numbers = map(list, zip(*cases, strict=True))
    verdicts = Verdicts(logits, read_card(job.weights, name).threshold)
    found = metrics.figures([verdicts], np.array(lies), numbers)
    if len(set(numbers)) == 1:
        found["macro_f1_interval"] = None
    counts = {"games": len(set(numbers)), "lines": len(lies), "lies": sum(lies)}
    title = "Players' own marks: " + ", ".join(f"{key} {count:,}" for key, count in counts.items())
    return Report(counts | found, [_table(title, {name: found | {"macro_f1_sd": None}})])


def _table(title: str, models: dict[str, dict[str, Any]]) -> Table:
    shown = [key for key in _COLUMNS if any(found[key] is not None for found in models.values())]
    rows = [[name, *(found[key] for key in shown)] for name, found in models.items()]
    return Table(title, ("", *(_COLUMNS[key] for key in shown)), rows)
