"""Carries a trained lie model over to live games, whose lines are far shorter than those it learned on."""

import dataclasses
from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from msgspec.structs import asdict, replace
from numpy.typing import ArrayLike

from games.engine.transcript import Transcript
from games.engine.views import public_view

from ...evidence.lies.files import LieModelCard, read_card, write_card
from ...evidence.lies.source import shares
from ...inference.teams import Floats
from ...interface import LineReader, LineScores, Unread
from ..auc import Cases
from ..corpora import mafia, mafiascum
from ..jobs import Job, Report, Table, progress
from .fitting import Labels

FEWEST_LINES = 100
SLOPE_PRIOR = 0.5  # the spread of a half-normal: lying is taken never to speak for a player
_GAMES_AT_ONCE = 100
_SLOPES = np.linspace(0, 6 * SLOPE_PRIOR, 301)


def arguments(parser: ArgumentParser, with_games: str) -> None:
    parser.add_argument(
        "--calibrate-only", action="store_true", help="keep the network, and only fit its scale to the games"
    )
    parser.add_argument(
        "--corpus",
        choices=(mafiascum.SOURCE, "diplomacy"),
        help=f"what the network learns from (default: {mafiascum.SOURCE}, but with --games, {with_games})",
    )


def first_card(
    encoder: str, logits: ArrayLike, threshold: float, share: float, in_mafia: bool
) -> LieModelCard:
    """For a network that has met no game yet, from the logits of its own training lines."""
    found = np.asarray(logits, float)
    slope = _slope(np.zeros(0), np.zeros(0, bool), np.zeros(0))
    centre, spread = float(found.mean()), float(found.std()) or 1.0
    return LieModelCard(encoder, share, threshold, centre, spread, slope, in_mafia)


def calibrate(
    job: Job, name: str, reader: Callable[[Path, LieModelCard], LineReader], games: Sequence[Transcript]
) -> Report:
    """Flag the same share of lines as before, and weigh them as far as they give deceivers away."""
    card = read_card(job.weights, name)
    # Reading every post of the forum corpus would take half an hour.
    games = [game for game in games if game.source != mafiascum.SOURCE] or games
    views = [public_view(game) for game in games]
    scores: list[list[LineScores]] = []
    for start in progress(range(0, len(views), _GAMES_AT_ONCE), "reading"):
        batch = [Unread(view) for view in views[start : start + _GAMES_AT_ONCE]]
        scores += reader(job.weights, card).read(batch)
    logits = np.array([line["lie"] for game in scores for line in game if "lie" in line])
    if len(logits) < FEWEST_LINES or not logits.std():
        too_few = f"These games hold under {FEWEST_LINES} different lines for {name} to read"
        if job.exports is None or job.options.calibrate_only:
            notes = [f"{too_few}, so its scale is as it was."] if games else []
            return Report({"lines": len(logits), **asdict(card)}, notes=notes)
        # Discord's games come without their text, and a new network needs a scale from some games.
        report = calibrate(dataclasses.replace(job, exports=None), name, reader, mafia.load(job.corpora))
        return dataclasses.replace(report, notes=[f"{too_few}, so its scale is from the Mafia corpora."])

    threshold = float(np.quantile(logits, 1 - card.share))
    card = replace(card, threshold=threshold, centre=float(logits.mean()), spread=float(logits.std()))
    speakers = [
        (sum(own.values()), player in game.true_team, game.deceivers / len(game.players), number)
        for number, (game, view, scored) in enumerate(zip(games, views, scores, strict=True))
        for player, own in shares(view.lines, scored, card).items()
    ]
    means, deceivers, chances, numbers = map(np.array, zip(*speakers, strict=True))
    card = replace(card, slope=_slope(means, deceivers, chances))
    write_card(job.weights, name, card)

    cases = Cases(numbers, deceivers, means)
    figures = {
        "lines": len(logits),
        "speakers": len(speakers),
        "speaker_auc": cases.auc,
        "speaker_auc_interval": cases.interval(job.seed),
        **asdict(card),
    }
    rows = [(key.replace("_", " ").replace("auc", "AUC"), value) for key, value in figures.items()]
    return Report(figures, [Table(f"{name} on {len(games)} games", ("", ""), rows)])


def _slope(means: Floats, deceivers: Labels, chances: Floats) -> float:
    """The posterior mean, which shrinks towards nothing as games fail to bear the model out."""
    logits = np.outer(_SLOPES, means) + np.log(chances / (1 - chances))
    log_posterior = (logits * deceivers - np.logaddexp(0, logits)).sum(1) - (_SLOPES / SLOPE_PRIOR) ** 2 / 2
    return float(np.average(_SLOPES, weights=np.exp(log_posterior - log_posterior.max())))
