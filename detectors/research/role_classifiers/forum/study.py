"""Scores for the players of forum games, from models that have seen more and more of the others."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from ...corpora.mafiascum import ForumGame
from ...forum_splits import ForumSplit
from ...jobs import Job, progress
from .. import learners
from ..labelled_chat import Labelled, Scores, labelled
from ..presets import MODELS
from . import training
from .baselines import TfIdfLearner

TF_IDF = "tf-idf"
SIZES = (10, 20, 40, 80)  # of the training games, on the way to all of them


class ForumLearner(Protocol):
    def scores(self, trainings: Sequence[Sequence[int]], test: Sequence[int]) -> list[list[Scores]]:
        """For each list of games to train on, the scores of each game of `test`."""


@dataclass(frozen=True)
class _Retrained:
    """Any learner of the live games, with no shortcut for a forum's size."""

    learner: learners.Learner
    games: Sequence[Labelled]

    def scores(self, trainings: Sequence[Sequence[int]], test: Sequence[int]) -> list[list[Scores]]:
        scorers = (self.learner([self.games[at] for at in games]) for games in trainings)
        return [[scorer(self.games[at]) for at in test] for scorer in scorers]


class Study:
    def __init__(self, job: Job, split: ForumSplit) -> None:
        self._job, self._parts = job, split.parts
        self._forum_games = split.games
        self._games = [labelled(game.record) for game in progress(split.games, "masking names")]
        self.scored = [self._games[at] for _, test in self._parts for at in test]
        most = min(len(train) for train, _ in self._parts)
        self.sizes = [*(size for size in SIZES if size < most and job.options.preset == "small"), most]

    def newcomers(self) -> list[set[str]]:
        """In each scored game, the seats that nobody held who plays in one of its training games."""
        found = []
        for train, test in self._parts:
            known = {handle.lower() for at in train for handle in self._forum_games[at].handles}
            found += [_new_seats(self._forum_games[at], known) for at in test]
        return found

    def scores(self, name: str) -> list[list[Scores]]:
        """For each of `sizes`, the scores of each of `scored`."""
        return self._job.step(name, partial(self._scores, name), list[list[Scores]])

    def _scores(self, name: str) -> list[list[Scores]]:
        learner = self._learner(name)
        parts = [
            learner.scores([*(train[:size] for size in self.sizes[:-1]), train], test)
            for train, test in progress(self._parts, name)
        ]
        return [[scores for part in of_size for scores in part] for of_size in zip(*parts, strict=True)]

    def _learner(self, name: str) -> ForumLearner:
        if name == TF_IDF:
            return TfIdfLearner(self._games)
        if name not in MODELS:
            return _Retrained(learners.LIGHT[name], self._games)
        spec = learners.spec_from(self._job.options, name)
        if spec.fine_tune:
            return _Retrained(learners.ModelLearner(self._job, name), self._games)
        return training.learner(self._job, name, spec, self._games)


def _new_seats(game: ForumGame, known: set[str]) -> set[str]:
    """`game.handles` lists each seat's name, and after it those who held that seat before."""
    new, seat = set(game.record.players), ""
    for handle in game.handles:
        seat = handle if handle in game.record.players else seat
        if handle.lower() in known:
            new.discard(seat)
    return new
