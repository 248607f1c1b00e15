"""DIG's Suspector, Output Selector and Responder."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from games.engine.events import Out, Phase, Vote
from games.engine.phases import Speech
from games.engine.transcript import Transcript

from ...agents.dig import features, model, suspector
from ...evidence.learned.fitting.cuts import honest_people
from ...files import write_json
from ...history import Day, History, TaggedLine
from ...interface import DetectorError
from ...speech import acts
from ...speech.tagger import CONTEXT_SECONDS
from ..jobs import Job, Report

AFTER = ("tagger",)
INVERSE_PENALTY = 1e-4  # the games are few, and weaker penalties carried worse from one corpus to the other
TALK = (*features.PAPER, *features.MORE_TALK)
EVERYTHING = (*TALK, *features.VOTES)
RAREST_SHARE = 0.1  # of the answers to an act, for the Responder to offer one


class Candidates(NamedTuple):
    """The players at one moment, and which of them an SVM should pick."""

    vectors: features.Features
    wanted: frozenset[str]
    vote: str | None = None  # the viewer's own choice


class TrainingData(NamedTuple):
    """What DIG learns from in one game."""

    at_votes: list[Candidates]  # for each open vote of an honest person: the deceivers
    after_talk: list[Candidates]  # for each such voter, from that discussion alone: the deceivers
    voted_for: list[Candidates]  # for each discussion: those who drew a vote
    days: list[Day]


def run(job: Job) -> Report:
    data = [training_data(game) for game in job.games()]
    write_json(job.weights / model.DIG_FILE, fit(data), readable=True)
    return Report({"games": len(data), "discussions": sum(len(game.voted_for) for game in data)})


def fit(games: Sequence[TrainingData]) -> model.Dig:
    after_talk = [case for game in games for case in game.after_talk]
    at_votes = [case for game in games for case in game.at_votes] or after_talk
    return model.Dig(
        suspectors={"mafia": fit_svm(at_votes, EVERYTHING), "pirate": fit_svm(after_talk, TALK)},
        selector=fit_svm([case for game in games for case in game.voted_for], TALK),
        responses=_responses(day for game in games for day in game.days),
    )


def fit_svm(cases: Sequence[Candidates], names: Sequence[str]) -> model.Svm:
    from sklearn.svm import LinearSVC

    labels = [player in case.wanted for case in cases for player in case.vectors]
    if len(set(labels)) < 2:
        raise DetectorError("DIG learns from games in which honest people vote, and these have none")
    tables = [np.array([[v.get(name, 0) for name in names] for v in one.vectors.values()]) for one in cases]
    rows = np.vstack([table - table.mean(axis=0) for table in tables])  # each player against their table
    spread = np.where(rows.std(axis=0) > 1e-9, rows.std(axis=0), 1)
    svm = LinearSVC(C=INVERSE_PENALTY, class_weight="balanced", dual=False).fit(rows / spread, labels)
    weights = svm.coef_[0] / spread
    weights /= (rows @ weights).std() or 1  # so that a score is in standard deviations
    return dict(zip(names, weights.round(4).tolist(), strict=True))


def _responses(days: Iterable[Day]) -> dict[str, list[model.Response]]:
    """How people answered each kind of line that was aimed at them."""
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for day in days:
        waiting: dict[str | None, TaggedLine] = {}
        for heard in day.lines:
            prompt = waiting.pop(heard.line.player, None)
            if prompt and heard.line.t - prompt.line.t <= CONTEXT_SECONDS and heard.tag.act != acts.OTHER:
                counts[prompt.tag.act][heard.tag.act] += 1
            waiting[heard.tag.target] = heard
    return {
        prompt: [
            model.Response(act, round(share, 3))
            for act, count in answers.most_common()
            if (share := count / answers.total()) >= RAREST_SHARE
        ]
        for prompt, answers in sorted(counts.items())
    }


def training_data(record: Transcript) -> TrainingData:
    deceivers, judges = record.true_team, honest_people(record)
    history = History(record)
    data = TrainingData([], [], [], history.days)

    def case(game: str, viewer: str, vote: str) -> Candidates:
        vectors = suspector.evidence(history, game, viewer)
        return Candidates({p: vector for p, vector in vectors.items() if p != viewer}, deceivers, vote)

    for moment in _moments(record, history):
        if isinstance(moment, Vote):
            if moment.player in judges and moment.target:
                data.at_votes.append(case("mafia", moment.player, moment.target))
        elif history.today.lines:
            data.after_talk.extend(case("pirate", *vote) for vote in moment.items() if vote[0] in judges)
            data.voted_for.append(
                Candidates(suspector.evidence(history, "pirate", None), frozenset(moment.values()))
            )
    return data


def _moments(record: Transcript, history: History) -> Iterator[Vote | dict[str, str]]:
    """Feeds `history`, pausing before each open vote and, with the final votes, before each verdict."""
    votes: dict[str, str] = {}
    phase = record.rules.phases[record.rules.talk_phase]
    for event in record.events:
        if votes and (isinstance(event, Phase) or (isinstance(event, Out) and event.by == "vote")):
            yield votes
            votes = {}
        if isinstance(event, Phase):
            phase = record.rules.phases[event.phase]
        elif phase.speech is Speech.TEAMS and not isinstance(event, Out):
            continue
        elif isinstance(event, Vote):
            votes.pop(event.player, None)
            if event.target:
                votes[event.player] = event.target
            if not phase.public_votes:
                continue
            yield event
        history.add(event)
    if votes:
        yield votes
