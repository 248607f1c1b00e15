"""The lie detector, from Diplomacy (seconds, once the messages are embedded)."""

from functools import partial
from pathlib import Path

import numpy as np

from ...evidence.lies import files
from ...evidence.lies.reader import NAME, LieReader
from ..corpora import diplomacy
from ..jobs import Job, Report
from ..lies import calibration, embeddings, study

REFIT = {"calibrate_only": True}
arguments = calibration.arguments


def run(job: Job) -> Report:
    games = job.games()
    if not job.options.calibrate_only:
        lines = study.Lines(diplomacy.load(job.corpora, "train", "validation"), job.cache)
        quantile = study.cross_validate(study.SHIPPED, lines, job.seed).threshold
        network = study.SHIPPED.fit(lines, lines.all, job.seed)
        logits = network(*lines.inputs(study.SHIPPED, lines.all))
        threshold = float(np.quantile(logits, quantile))
        arrays = {"parameters": network.parameters, "centre": network.centre, "spread": network.spread}
        files.write_network(job.weights, NAME, arrays)
        card = calibration.first_card(study.SHIPPED.encoder, logits, threshold, 1 - quantile)
        files.write_card(job.weights, NAME, card)
    return calibration.calibrate(job, NAME, partial(_reader, job), games)


def _reader(job: Job, weights: Path, card: files.LieModelCard) -> LieReader:
    """The public corpora are embedded once for all runs. Nobody's own games are kept on disk."""
    if job.exports is not None:
        return LieReader(weights, card)
    return LieReader(
        weights, card, lambda texts: embeddings.unit(embeddings.cached(texts, card.encoder, job.cache))
    )
