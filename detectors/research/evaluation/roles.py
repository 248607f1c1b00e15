"""Roles from day chat alone: the Mafia paper's five metrics beside its Table 2, and the AUC."""

from argparse import ArgumentParser
from collections.abc import Sequence
from typing import Any

import numpy as np

from games.engine.transcript import Transcript

from ...inference.teams import softmax, team_matrix
from ...interface import DetectorError
from .. import folds, forum_splits, plots
from ..auc import Cases
from ..jobs import Job, Report, Table
from ..role_classifiers import held_out, learners, metrics
from ..role_classifiers.forum import report as on_forums
from ..role_classifiers.labelled_chat import Scores, labelled
from ..role_classifiers.presets import MODELS

HEADLINE = "spelling"
PAPERS_CORPUS = "ibraheem"
TABLE_2 = {
    "random": (19.0, 3.4, 0.62, 0.26, 0.74),
    "standard": (17.9, 3.0, 0.69, 0.40, 0.79),
    "utterance": (14.5, 1.8, 0.74, 0.50, 0.83),
    "generative": (11.4, 2.0, 0.74, 0.50, 0.83),
}
_CLEARED = -30.0  # log odds


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--detector", type=str.lower, choices=learners.NAMES, help="only this one, beside the word count"
    )
    parser.add_argument(
        "--trained", action="store_true", help="score the weights as they are, on --games that they never saw"
    )
    learners.spec_arguments(parser)
    forum_splits.arguments(parser, usual="live")
    parser.add_argument(
        "--plot", type=plots.image_file, metavar="FILE", help="on forum games: AUC against games trained on"
    )


def run(job: Job) -> Report:
    options = job.options
    if options.backbone and options.detector not in MODELS:
        raise DetectorError(f"--backbone needs --detector with one of {', '.join(MODELS)}")
    if options.trained and job.exports is None:
        raise DetectorError("--trained needs --games: the shipped weights have seen the corpora")
    if options.trained and options.detector == "cues":
        raise DetectorError("the cues have no trained weights; leave out --trained")
    if split := forum_splits.chosen(job):
        return on_forums.run(job, split)
    if options.plot:
        raise DetectorError("--plot needs --corpus mafiascum")
    records = job.games()
    games = _Games(records, job.seed, on_corpora=job.exports is None)
    headline = options.detector or HEADLINE
    names = [name for name in learners.NAMES if not options.detector or name in (headline, "words")]

    figures: dict[str, dict[str, Any]] = {}
    for name in names:
        if options.trained:
            if name != "cues":
                figures[name] = games.figures(held_out.as_trained(job, name, records))
            continue
        validation = held_out.Validation(job, name, records)
        figures[name] = games.figures(validation.scores(job, "fold", folds.by_game(len(records))))
        if games.on_corpora and options.preset == "small":
            across = validation.scores(job, "corpus", folds.by_source(records))
            figures[name]["auc_across_corpora"] = games.cases(across).auc

    extra: dict[str, Any] = {}
    notes = [
        f"Scored: the {figures[headline]['speakers']} players who spoke by day. Ranks count from 0.",
        "In game: after the silent are cleared and each game's probabilities sum to its deceivers.",
        "With silent: the paper's rule ranks them last. Many never lived to speak, which flatters it.",
    ]
    if games.on_corpora:
        notes.append(
            "From LLMafia: trained on no Ibraheem game. On LLMafia: its speakers, in the same five folds."
        )
    if games.on_corpora and headline == HEADLINE:
        leaky = held_out.Validation(job, HEADLINE, records, with_night=True)
        scores = leaky.scores(job, "night", folds.by_game(len(records)))
        extra["auc_with_night_chat"] = leak = games.cases(scores).auc
        notes.append(
            f"Leak check, not a result: with the mafia's night chat, {HEADLINE} has an AUC of {leak:.3f}."
        )
    report = {"detector": headline, **figures[headline], **extra, "detectors": figures}
    return Report(report, [_beside_the_paper(figures), _aucs(figures)], notes)


class _Games:
    """On the corpora the figures are for the paper's own games, and the others get one AUC."""

    def __init__(self, records: Sequence[Transcript], seed: int, on_corpora: bool) -> None:
        self.on_corpora = on_corpora
        self._records, self._seed = records, seed
        self._labelled = [labelled(record) for record in records]
        self._main = np.array([not on_corpora or record.source == PAPERS_CORPUS for record in records])
        tied = [{line.player: 0.0 for line in game.lines} for game in self._labelled]
        if np.isnan(self.cases(tied).auc):
            raise DetectorError("these games need public chat from both deceivers and honest players")

    def cases(self, scores: Sequence[Scores], main: bool = True, with_silent: bool = False) -> Cases:
        rows = []
        for at in np.flatnonzero(self._main == main).tolist():
            game = self._labelled[at]
            spoke = {line.player for line in game.lines}
            rows += [
                (at, player in game.deceivers, scores[at][player] if player in spoke else -np.inf)
                for player in self._records[at].players
                if with_silent or player in spoke
            ]
        game_of, deceives, score = np.array(rows, float).reshape(-1, 3).T
        return Cases(game_of.astype(np.intp), deceives.astype(bool), score)

    def figures(self, scores: Sequence[Scores]) -> dict[str, Any]:
        cases = self.cases(scores)
        groups = metrics.five_by_group(cases, self._seed)
        in_game = [_in_game(record, of_game) for record, of_game in zip(self._records, scores, strict=True)]
        figures = {
            **dict(zip(metrics.FIVE, groups.mean(0).tolist(), strict=True)),
            "avg_rank_range": np.percentile(groups[:, 0], [2.5, 97.5]).tolist(),
            "speakers": len(cases.score),
            "auc": cases.auc,
            "auc_interval": cases.interval(self._seed),
            "auc_in_game": self.cases(in_game).auc,
            "auc_with_silent": self.cases(scores, with_silent=True).auc,
        }
        if self.on_corpora:
            figures["auc_llmafia"] = self.cases(scores, main=False).auc
        return figures


def _in_game(record: Transcript, scores: Scores) -> Scores:
    """The posterior over teams, knowing no votes and no eliminations."""
    teams = team_matrix(len(record.players), record.deceivers)
    p = softmax(teams @ [scores.get(player, _CLEARED) for player in record.players]) @ teams
    return dict(zip(record.players, p.round(9).tolist(), strict=True))


def _beside_the_paper(figures: dict[str, dict[str, Any]]) -> Table:
    rows = []
    for name, found in figures.items():
        low, high = found["avg_rank_range"]
        rows.append([name, *_rounded([found[key] for key in metrics.FIVE]), f"{low:.1f} to {high:.1f}"])
        if name in TABLE_2:
            rows.append(["  paper", *_rounded(TABLE_2[name]), ""])
    columns = ("", "rank", "rank\nin game", "accuracy", "F1\nmafia", "F1\nbyst.", "rank in 95%\nof groups")
    return Table("Mean over groups of five games; the paper scored one group", columns, rows)


def _rounded(five: Sequence[float]) -> list[str]:
    return [
        f"{value:.{1 if key.startswith('avg_rank') else 2}f}"
        for key, value in zip(metrics.FIVE, five, strict=True)
    ]


def _aucs(figures: dict[str, dict[str, Any]]) -> Table:
    titles = {
        "auc": "AUC",
        "auc_interval": "95% interval",
        "auc_in_game": "in\ngame",
        "auc_with_silent": "with\nsilent",
        "auc_across_corpora": "from\nLLMafia",
        "auc_llmafia": "on\nLLMafia",
    }
    keys = [key for key in titles if key in figures["words"]]
    rows = [[name, *(found[key] for key in keys)] for name, found in figures.items()]
    return Table("AUC over all speakers", ("", *(titles[key] for key in keys)), rows)
