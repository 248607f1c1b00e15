"""DIG's two SVMs on held-out real Mafia days, and DIG in simulated Pirate games."""

from argparse import ArgumentParser
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np

from games.engine.events import Vote
from games.engine.transcript import Transcript
from games.engine.views import public_view
from games.seats import Seat

from ...agents.dig import features
from ...agents.dig.agent import DigAgent
from ...agents.dig.model import Dig, score
from ...agents.memory import Memory
from ...evidence.learned.fitting.cuts import honest_people
from ...history import History
from ...interface import DetectorError
from .. import folds, intervals
from ..agents import pirate_table
from ..auc import auc
from ..jobs import Job, Report, Table, progress, trainable
from ..training.dig import EVERYTHING, TALK, Candidates, TrainingData, fit, fit_svm, training_data

# A game's number, one moment of it, and the SVM's scores.
Scored = list[tuple[int, Candidates, dict[str, float]]]
SVMS: dict[str, tuple[str, Sequence[str]]] = {
    "suspector": ("at_votes", EVERYTHING),
    "suspector_without_votes": ("at_votes", TALK),
    "suspector_paper_features": ("at_votes", features.PAPER),
    "pirate_suspector": ("after_talk", TALK),
    "pirate_suspector_paper_features": ("after_talk", features.PAPER),
    "selector": ("voted_for", TALK),
    "selector_paper_features": ("voted_for", features.PAPER),
}


class _RandomSuspector(DigAgent):
    def _suspects(self, memory: Memory) -> list[str]:
        return memory.rng("suspects").sample(memory.others, len(memory.others))


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--deals", type=int, default=2000, help="simulated Pirate games for each row")


def run(job: Job) -> Report:
    games = [trainable(game) for game in job.games() if game.game == "mafia"]
    if job.options.deals < 2 * folds.FOLDS:
        raise DetectorError(f"--deals is at least {2 * folds.FOLDS}")
    data = [training_data(game) for game in games]
    splits = folds.by_game(len(games))
    across = folds.by_source(games)
    svms = {}
    for name, (moments, names) in progress(SVMS.items(), "SVMs"):
        cases = [getattr(game, moments) for game in data]
        svms[name] = _figures(_held_out(cases, names, splits), job.seed)
        if len(across) > 1:
            svms[name]["hit_across_corpora"] = float(np.mean(_hits(_held_out(cases, names, across))))
    pirate = _simulate(games, data, splits, job)
    headline = svms["suspector"]
    return Report(
        {"dig_hit": headline["hit"], "human_hit": headline["human_hit"], "svms": svms, "pirate": pirate},
        [
            _table("Held-out real Mafia days", svms),
            *(
                _table(f"Simulated Pirate, {version} version", pirate[version])
                for version in ("basic", "informer")
            ),
        ],
        [f"Simulated villagers follow accusations at the real rate of {pirate['follow_rate']:.3f}."],
    )


def _table(title: str, rows: dict[str, dict[str, Any]]) -> Table:
    columns = list(dict.fromkeys(column for row in rows.values() for column in row))
    return Table(
        title,
        ["", *(column.replace("_", " ") for column in columns)],
        [
            [name.replace("_", " "), *(row.get(column, "") for column in columns)]
            for name, row in rows.items()
        ],
    )


def _held_out(
    cases: Sequence[list[Candidates]], names: Sequence[str], splits: Iterable[folds.Split]
) -> Scored:
    scored = []
    for train, test in splits:
        svm = fit_svm([case for number in train for case in cases[number]], names)
        scored += [
            (number, case, {player: score(svm, vector) for player, vector in case.vectors.items()})
            for number in test
            for case in cases[number]
        ]
    return scored


def _hits(scored: Scored) -> list[float]:
    """Whether the top score is a wanted player's. A tie earns its share."""
    return [
        float(np.mean([p in case.wanted for p in scores if scores[p] == max(scores.values())]))
        for _, case, scores in scored
    ]


def _figures(scored: Scored, seed: int) -> dict[str, Any]:
    games = [number for number, _, _ in scored]
    hits = _hits(scored)
    wanted = [[player in case.wanted for player in scores] for _, case, scores in scored]
    margins = [np.array(list(scores.values())) - np.mean(list(scores.values())) for _, _, scores in scored]
    figures = {
        "cases": len(scored),
        "auc": auc(np.concatenate(wanted), np.concatenate(margins)),
        "hit": float(np.mean(hits)),
        "interval": intervals.mean(hits, games, seed),
        "chance": float(np.mean([np.mean(its) for its in wanted])),
    }
    if scored[0][1].vote:
        people = [case.vote in case.wanted for _, case, _ in scored]
        figures |= {"human_hit": float(np.mean(people)), "edge": intervals.paired(hits, people, games, seed)}
    return figures


def _simulate(
    games: Sequence[Transcript], data: Sequence[TrainingData], splits: Sequence[folds.Split], job: Job
) -> dict[str, Any]:
    outcomes: dict[tuple[str, str], list[pirate_table.Outcome]] = {}
    rates = []
    for fold, (train, test) in enumerate(progress(splits, "Pirate games")):
        dig = fit([data[number] for number in train])
        pool = [script for n in test for script in pirate_table.scripts(games[n], data[n].days)]
        if len({script.deceiver for script in pool}) < 2:
            raise DetectorError("too few games: each fold needs people of both sides who vote")
        rates.append(follow_rate([games[number] for number in train]))
        for version in ("basic", "informer"):
            for name, tested_seat in _tested_seats(dig).items():
                outcomes.setdefault((version, name), []).extend(
                    pirate_table.play(
                        pool, rates[-1], version == "informer", job.seed * 10**7 + deal, tested_seat
                    )
                    for deal in range(fold, job.options.deals, len(splits))
                )
    figures: dict[str, Any] = {"follow_rate": float(np.mean(rates)), "basic": {}, "informer": {}}
    for (version, name), its in outcomes.items():
        caught, right, against = np.array(its, float).T
        without = [outcome.caught for outcome in outcomes[version, "without_dig"]]
        figures[version][name] = {
            "catch_rate": float(caught.mean()),
            "gain": intervals.paired(caught, without, range(len(its)), job.seed),
            "own_vote_right": float(right.mean()),
            "votes_against": float(against.mean()),
        }
    return figures


def _tested_seats(dig: Dig) -> dict[str, Callable[[str, int], Seat] | None]:
    return {
        "without_dig": None,
        "with_dig": partial(DigAgent, dig=dig),
        "random_suspector": partial(_RandomSuspector, dig=dig),
    }


def follow_rate(games: Sequence[Transcript]) -> float:
    """How often an honest person votes for whoever the others have accused most, beyond coincidence."""
    followed, coincidence = np.mean(
        [case for game in games for case in _followings(game)] or [(False, 0.0)], axis=0
    )
    return max(0.0, float((followed - coincidence) / (1 - coincidence)))


def _followings(record: Transcript) -> Iterator[tuple[bool, float]]:
    history = History(record)
    for event in public_view(record).events:
        if isinstance(event, Vote) and event.player in honest_people(record):
            accused = pirate_table.most_accused(history.today.lines, event.player)
            if accused:
                yield event.target in accused, len(accused) / (len(history.alive) - 1)
        history.add(event)
