"""The lie detector, from the false claims in the forum games (two minutes)."""

from functools import partial
from pathlib import Path

import numpy as np

from ...evidence.lies import files
from ...evidence.lies.network import Network
from ...evidence.lies.reader import NAME, LieReader
from ...language.encoder import SMALL, Vectors
from .. import forum_splits
from ..corpora import diplomacy
from ..jobs import Job, Report, Table
from ..lies import calibration, claims, embeddings, study

REFIT = {"calibrate_only": True}
FLAGGED_SHARE = 0.05  # of all lines: the paper's prior
arguments = partial(
    calibration.arguments, with_games="their own claims if enough are false, or else diplomacy"
)


def run(job: Job) -> Report:
    games = job.games()
    learned = {} if job.options.calibrate_only else _from_claims(job) or _from_diplomacy(job)
    report = calibration.calibrate(job, NAME, partial(_reader, job), games)
    tables = [Table("Learned from", ("", ""), list(learned.items()))] if learned else []
    return Report({**learned, **report.figures}, [*tables, *report.tables], report.notes)


def _from_claims(job: Job) -> dict[str, int] | None:
    corpus = job.options.corpus
    if corpus == "diplomacy":
        return None
    own = None if corpus else job.exports
    lines = claims.ClaimLines(job, own or [game.record for game in forum_splits.every_game(job)])
    if lines.lies.sum() < claims.FEWEST_LIES or lines.lies.all():
        return None
    network = claims.SHIPPED.fit(lines, lines.claims, job.seed)
    _write(job, network, claims.SHIPPED.logits(network, lines), FLAGGED_SHARE, in_mafia=True)
    return {"claims": len(lines.lies), "lies": int(lines.lies.sum())}


def _from_diplomacy(job: Job) -> dict[str, int]:
    lines, spec = study.Lines(diplomacy.load(job.corpora, "train", "validation"), job.cache), study.AT_A_TABLE
    share = 1 - study.cross_validate(spec, lines, job.seed).threshold
    network = spec.fit(lines, lines.all, job.seed)
    _write(job, network, network(*lines.inputs(spec, lines.all)), share, in_mafia=False)
    return {"diplomacy_messages": len(lines.lies), "lies": int(lines.lies.sum())}


def _write(job: Job, network: Network, logits: Vectors, share: float, in_mafia: bool) -> None:
    arrays = {"parameters": network.parameters, "centre": network.centre, "spread": network.spread}
    files.write_network(job.weights, NAME, arrays)
    threshold = float(np.quantile(logits, 1 - share))
    files.write_card(job.weights, NAME, calibration.first_card(SMALL, logits, threshold, share, in_mafia))


def _reader(job: Job, weights: Path, card: files.LieModelCard) -> LieReader:
    """The public corpora are embedded once for all runs. Nobody's own games are kept on disk."""
    if job.exports is not None:
        return LieReader(weights, card)
    return LieReader(weights, card, partial(embeddings.cached, name=card.encoder, cache=job.cache))
