"""The Mafia paper's four cues and D(u), beside the generative model's verdicts: its Tables 4 and 5."""

from argparse import ArgumentParser
from typing import Any

import numpy as np

from ...interface import DetectorError
from .. import folds
from ..jobs import Job, Report, Table, positive, trainable
from ..role_classifiers import cues, learners
from ..role_classifiers.labelled_chat import labelled

TABLE_4 = {"mafioso": (2.00, 0.00, 1.30, 0.40), "bystander": (1.06, 0.27, 0.65, 0.10)}
_COLUMNS = ("F1", "F2", "F3", "F4")


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--game", type=positive, default=2, metavar="N", help="the game to show (default: the 2nd)"
    )
    learners.spec_arguments(parser)


def run(job: Job) -> Report:
    from scipy.special import expit, logit
    from scipy.stats import spearmanr

    records, shown = job.games(), job.options.game - 1
    if shown >= len(records):
        raise DetectorError(f"--game is at most {len(records)}")
    seen, unseen = next(split for split in folds.by_game(len(records)) if shown in split[1])
    training = [labelled(trainable(records[at])) for at in seen]
    profiles = cues.profiles(training)
    likelihood_ratios = learners.ModelLearner(job, "generative")(training)
    prior = logit(
        sum(len(game.deceivers) for game in training) / sum(len(records[at].players) for at in seen)
    )

    players: list[dict[str, Any]] = []
    for at in unseen:
        game = labelled(records[at])
        counts, ratios = cues.of_players(game.lines), likelihood_ratios(game)
        for player in records[at].players:
            u = counts.get(player, np.zeros(len(cues.NAMES)))
            players.append(
                {
                    "game": at + 1,
                    "player": player,
                    "spoke": player in ratios,
                    "u": u.astype(int).tolist(),
                    "distance": profiles.distance(u),
                    "p": float(expit(prior + ratios[player])) if player in ratios else 0.0,
                    "role": (records[at].roles or {})[player],
                }
            )
    speakers = [(player["distance"], player["p"]) for player in players if player["spoke"]]
    correlation = float(spearmanr(speakers).statistic) if len(speakers) > 2 else float("nan")

    means = {"mafioso": profiles.deceiver.tolist(), "bystander": profiles.honest.tolist()}
    table_4 = [row for role in means for row in ([role, *means[role]], ["  paper", *TABLE_4[role]])]
    table_5 = [
        [player["player"], *player["u"], player["distance"], player["p"], player["role"]]
        for player in sorted(players, key=lambda player: -player["p"])
        if player["game"] == shown + 1
    ]
    return Report(
        {"cues": cues.NAMES, **means, "correlation": correlation, "players": players},
        [
            Table(f"Cues a speaker, in {len(seen)} training games", ("", *_COLUMNS), table_4),
            Table(f"Game {shown + 1}, held out", ("", *_COLUMNS, "D(u)", "P(mafia)", "truth"), table_5),
        ],
        [
            "; ".join(f"{column} {name}" for column, name in zip(_COLUMNS, cues.NAMES, strict=True)) + ".",
            "D(u) below 0 is nearer to the mafia. P(mafia) is by Bayes' rule, and 0 for the silent.",
            f"Rank correlation of the two over {len(speakers)} held-out speakers: {correlation:.2f}.",
        ],
    )
