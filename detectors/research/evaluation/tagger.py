"""The speech-act tagger against Avalon's labels, and against the speaker's next real vote."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np

from games.engine.events import Phase, Say, Vote
from games.engine.transcript import Transcript
from games.engine.views import public_view

from ...history import History
from ...interface import DetectorError
from ...speech import acts, tagger
from .. import folds, intervals
from ..corpora import avalon
from ..jobs import Job, Report, Table, progress
from ..training import tagger as training

GROUPS = {
    "challenge": ("questioning", "critique/opposition"),  # the two overlap too much to tell apart by act
    "defence": ("appeal/defense",),
    "agreement": ("agreement",),
}
READINGS = {
    "against": "Tagged as against X",
    "named": "Baseline: names X",
    "named_only": "Names X, not tagged against",
    "defends": "Tagged as defending X",
}


class Claim(NamedTuple):
    game: int
    reading: str
    voted: bool  # whether the speaker's next vote that day fell on the player
    chance: float


def run(job: Job) -> Report:
    votes = next_votes(job.games(), job.weights, job.seed)
    labels = _against_avalon(job)
    low, high = votes["edge_interval"]
    return Report(
        {"next_vote": votes, "avalon": labels},
        [
            Table(
                "The speaker's next vote that day is for X",
                ("Line", "Cases", "Share", "95%"),
                [[title, *votes[name].values()] for name, title in READINGS.items() if name in votes],
            ),
            Table(
                "Avalon's labels, cross-validated by game: challenge, defence or agreement",
                ("Trained on", "Macro-F1", "95%", "Accuracy"),
                [[name.replace("_", " "), *its.values()] for name, its in labels.items()],
            ),
        ],
        [f"Chance is {votes['chance']:.3f}. Tagger minus baseline: {low:.3f} to {high:.3f}."],
    )


def next_votes(games: Sequence[Transcript], weights: Path, seed: int) -> dict[str, Any]:
    claims = [claim for number, game in enumerate(games) for claim in _claims(number, game, weights)]
    reading = np.array([claim.reading for claim in claims])
    if not {"against", "named"} <= set(reading):
        raise DetectorError("in these games nobody accuses a player by name and then votes in the open")
    voted = np.array([claim.voted for claim in claims])
    game = np.array([claim.game for claim in claims])

    def edge(cases: Any) -> float:
        against, named = (voted[cases][reading[cases] == name] for name in ("against", "named"))
        return float(against.mean() - named.mean()) if against.size and named.size else np.nan

    return {
        **{
            name: {
                "cases": int(its.sum()),
                "share": float(voted[its].mean()),
                "interval": intervals.mean(voted[its], game[its].tolist(), seed),
            }
            for name in READINGS
            if (its := reading == name).any()
        },
        "chance": float(np.mean([claim.chance for claim in claims if claim.reading == "named"])),
        "edge_interval": intervals.bootstrap(edge, game.tolist(), seed),
    }


def _claims(number: int, record: Transcript, weights: Path) -> Iterator[Claim]:
    history = History(record, weights)
    waiting: defaultdict[str, list[tuple[str, str]]] = defaultdict(list)
    for event in public_view(record).events:
        tag = history.add(event)
        if isinstance(event, Say) and tag and not event.act and event.player not in (record.agents or ()):
            named = [player for player in tag.named if player in history.alive]
            waiting[event.player] += [
                *(("against", player) for player in tag.against),
                *(("named", player) for player in named),
                *(("named_only", player) for player in named if player not in tag.against),
                *([("defends", tag.target)] if tag.act == acts.DEFEND and tag.target else []),
            ]
        elif isinstance(event, Vote) and event.target:
            for reading, player in waiting.pop(event.player, ()):
                yield Claim(number, reading, player == event.target, 1 / (len(history.alive) - 1))
        elif isinstance(event, Phase):
            waiting.clear()


def _against_avalon(job: Job) -> dict[str, dict[str, Any]]:
    from sklearn.metrics import f1_score

    group_of = {label: group for group, labels in GROUPS.items() for label in labels}
    games = [[m for m in game if m.persuasion in group_of] for game in avalon.load(job.corpora)]
    examples = training.examples_without_avalon(job.corpora, Random(job.seed))
    first = training.fit(examples)
    cases: list[tuple[int, str, str, str]] = []
    for train, test in progress(folds.by_game(len(games)), "folds"):
        messages = [message for number in train for message in games[number]]
        model = training.fit([*examples, *training.avalon_examples(messages, first)])
        cases += [
            (number, group_of[message.persuasion], _group(message, model), _group(message, first))
            for number in test
            for message in games[number]
        ]
    game, truth, with_avalon, without = map(np.array, zip(*cases, strict=True))

    def scored(guess: Any) -> dict[str, Any]:
        def f1(picked: Any) -> float:
            return float(f1_score(truth[picked], guess[picked], average="macro"))

        return {
            "macro_f1": f1(slice(None)),
            "interval": intervals.bootstrap(f1, game.tolist(), job.seed, draws=200),
            "accuracy": float((truth == guess).mean()),
        }

    commonest = np.full(len(truth), max(GROUPS, key=truth.tolist().count))
    return {
        "all_sources": scored(with_avalon),
        "no_avalon": scored(without),
        "commonest_label": scored(commonest),
    }


def _group(message: avalon.Message, model: training.Model) -> str:
    readings = [tagger.chances(masked, model) for masked in training.avalon_readings(message)]

    def chance(group: str) -> float:
        its_acts = {act for label in GROUPS[group] for act in training.AVALON_ACTS[label]}
        return max(sum(reading[act] for act in its_acts) for reading in readings)

    return max(GROUPS, key=chance)
