"""The speech-act tagger against Avalon's labels, forum posts' votes and the speaker's next real vote."""

import re
from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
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
from ..corpora import avalon, voting_posts
from ..corpora.mafiascum import ForumGame
from ..jobs import Job, Report, Table, positive, progress
from ..training import tagger as training

GROUPS = {
    "challenge": ("questioning", "critique/opposition"),  # the two overlap too much to tell apart by act
    "defence": ("appeal/defense",),
    "agreement": ("agreement",),
}
# What a search for three words looks for, in each game's own jargon.
AVALON_WORDS = re.compile("evil|sus|bad", re.IGNORECASE)
FORUM_WORDS = re.compile("scum|vot|lynch", re.IGNORECASE)
ACCUSATIONS = {
    "avalon": "Avalon messages that people marked as a challenge",
    "forum": "Players whom a forum post votes for, of those that it names",
}
READINGS = {
    "against": "Tagged as against X",
    "named": "Baseline: names X",
    "named_only": "Names X, not tagged against",
    "defends": "Tagged as defending X",
}


class Reading(NamedTuple):
    game: int
    reading: str
    voted: bool  # whether the speaker's next vote that day fell on the player
    chance: float


class AvalonCase(NamedTuple):
    game: int
    message: avalon.Message
    models: Mapping[str, training.Model]  # none of which has learnt from this game


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--forum-games", type=positive, metavar="N", help="read only the first N of each kind"
    )


def run(job: Job) -> Report:
    votes = next_votes(job.games(), job.weights, job.seed)
    rng = Random(job.seed)
    examples = training.starting_examples(job.corpora, rng)
    first = training.fit(examples)
    to_learn, to_score = voting_posts.split(job.corpora, job.cache, job.options.forum_games)
    if not (to_learn and to_score):
        raise DetectorError("--forum-games is too few: it leaves no game to learn from, or none to score")
    examples += training.forum_examples(to_learn, first, rng)
    words = training.ordinary_words(job.corpora, to_learn)
    cases = _avalon_cases(
        job, examples, words, {"no_avalon": training.fit(examples, words), "written_only": first}
    )
    labels = _avalon_groups(cases, job.seed)
    models = {"all_sources": tagger.load(job.weights), "written_only": first}
    accusations = {
        "avalon": _avalon_accusations(cases, job.seed),
        "forum": _forum_accusations(to_score, models, job.seed),
    }
    low, high = votes["edge_interval"]
    return Report(
        {"next_vote": votes, "avalon": labels, "accusations": accusations},
        [
            *(
                Table(
                    title,
                    ("Found by", "F1", "95%", "Precision", "Recall"),
                    [
                        [name.replace("_", " "), *its.values()]
                        for name, its in accusations[corpus]["finders"].items()
                    ],
                )
                for corpus, title in ACCUSATIONS.items()
            ),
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
    readings = [it for number, game in enumerate(games) for it in _readings(number, game, weights)]
    reading = np.array([it.reading for it in readings])
    if not {"against", "named"} <= set(reading):
        raise DetectorError("in these games nobody accuses a player by name and then votes in the open")
    voted = np.array([it.voted for it in readings])
    game = np.array([it.game for it in readings])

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
        "chance": float(np.mean([it.chance for it in readings if it.reading == "named"])),
        "edge_interval": intervals.bootstrap(edge, game.tolist(), seed),
    }


def _readings(number: int, record: Transcript, weights: Path) -> Iterator[Reading]:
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
                yield Reading(number, reading, player == event.target, 1 / (len(history.alive) - 1))
        elif isinstance(event, Phase):
            waiting.clear()


def _avalon_cases(
    job: Job,
    examples: Sequence[training.LabelledSentence],
    words: frozenset[str],
    models: Mapping[str, training.Model],
) -> list[AvalonCase]:
    """Each message with `models`, and with the tagger as it is trained without that message's game."""
    games = avalon.load(job.corpora)
    cases = []
    for train, test in progress(folds.by_game(len(games)), "folds"):
        messages = [message for number in train for message in games[number]]
        model = training.fit([*examples, *training.avalon_examples(messages, models["written_only"])], words)
        cases += [
            AvalonCase(n, message, {"all_sources": model, **models}) for n in test for message in games[n]
        ]
    return cases


def _avalon_groups(cases: Sequence[AvalonCase], seed: int) -> dict[str, dict[str, Any]]:
    from sklearn.metrics import f1_score

    group_of = {label: group for group, labels in GROUPS.items() for label in labels}
    cases = [case for case in cases if case.message.persuasion in group_of]
    truth = np.array([group_of[case.message.persuasion] for case in cases])

    def scored(guess: Any) -> dict[str, Any]:
        def f1(picked: Any) -> float:
            return float(f1_score(truth[picked], guess[picked], average="macro"))

        return {
            "macro_f1": f1(slice(None)),
            "interval": intervals.bootstrap(f1, [case.game for case in cases], seed, draws=200),
            "accuracy": float((truth == guess).mean()),
        }

    return {
        **{
            name: scored(np.array([_group(case.message, case.models[name]) for case in cases]))
            for name in ("all_sources", "no_avalon")
        },
        "commonest_label": scored(np.full(len(truth), max(GROUPS, key=truth.tolist().count))),
    }


def _avalon_accusations(cases: Sequence[AvalonCase], seed: int) -> dict[str, Any]:
    found = {
        name: [
            any(_is_hostile(it, case.models[name]) for it in training.avalon_readings(case.message))
            for case in cases
        ]
        for name in cases[0].models
    }
    found["three_words"] = [bool(AVALON_WORDS.search(case.message.text)) for case in cases]
    truth = [case.message.persuasion in GROUPS["challenge"] for case in cases]
    return _finding_scores(truth, found, [case.game for case in cases], seed)


def _forum_accusations(
    games: Sequence[ForumGame], models: Mapping[str, training.Model], seed: int
) -> dict[str, Any]:
    """For each player whom a voting post names: whether its hidden vote is for them."""
    remarks = [
        it for game in games for it in voting_posts.remarks(game) if it.in_voting_post and it.names_them
    ]
    found = {name: [_is_hostile(it.masked, model) for it in remarks] for name, model in models.items()}
    found["three_words"] = [bool(FORUM_WORDS.search(it.masked)) for it in remarks]
    return _finding_scores([it.against for it in remarks], found, [it.thread for it in remarks], seed)


def _finding_scores(
    truth: Sequence[bool], found: Mapping[str, Sequence[bool]], games: Sequence[int], seed: int
) -> dict[str, Any]:
    marked = np.array(truth)
    guesses = {name: np.array(its) for name, its in found.items()}

    def f1(name: str, picked: Any) -> float:
        wanted, guess = marked[picked], guesses[name][picked]
        return float(2 * (wanted & guess).sum() / (wanted.sum() + guess.sum()))

    scores = {
        name: {
            "f1": f1(name, slice(None)),
            "interval": intervals.bootstrap(partial(f1, name), games, seed),
            "precision": float(marked[guess].mean()),
            "recall": float(guess[marked].mean()),
        }
        for name, guess in guesses.items()
    }
    edge = intervals.bootstrap(
        lambda picked: f1("all_sources", picked) - f1("three_words", picked), games, seed
    )
    return {"cases": len(marked), "marked": int(marked.sum()), "finders": scores, "edge_interval": edge}


def _is_hostile(masked: str, model: training.Model) -> bool:
    return tagger.likeliest(masked, model)[0] in acts.HOSTILE


def _group(message: avalon.Message, model: training.Model) -> str:
    readings = [tagger.chances(masked, model) for masked in training.avalon_readings(message)]

    def chance(group: str) -> float:
        its_acts = {act for label in GROUPS[group] for act in training.AVALON_ACTS[label]}
        return max(sum(reading[act] for act in its_acts) for reading in readings)

    return max(GROUPS, key=chance)
