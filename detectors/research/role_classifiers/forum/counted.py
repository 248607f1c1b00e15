"""`generative` on forum games. Imports torch.

How anyone writes on a forum is learned from a few games, since the backbone is slow. How the roles differ
is counted over all of them, which needs no backbone.
"""

from collections.abc import Sequence
from functools import cache, partial

import torch
from safetensors.torch import load, save

from ....evidence.role_classifiers.dialog import DialogLine
from ....evidence.role_classifiers.spec import ClassifierSpec
from ....evidence.role_classifiers.token_heads import CLASSES, ForumTokenHead
from ...caching import digest
from ...jobs import Job, progress
from .. import fitting
from ..labelled_chat import Labelled, Scores, player_scores, require_both_sides
from . import reading

NAME = "generative"
GAMES_READ = 5
UNSEEN_USES = 100  # a pair of tokens starts with this many uses, shared as the roles share all words
_LINES_AT_ONCE = 64


class CountingLearner:
    def __init__(self, job: Job, spec: ClassifierSpec, games: Sequence[Labelled]) -> None:
        self._job, self._spec, self._games = job, spec, games
        self._tokens = cache(self._tokenize)

    def fit(self, training: Sequence[int]) -> ForumTokenHead:
        head = self._blind_head(training[:GAMES_READ])
        said = [self._tokens(at) for at in progress(training, "counting")]
        honest, deceiving = (_count(head, torch.cat(side)) for side in zip(*said, strict=True))
        require_both_sides(side for side, its in ((False, honest), (True, deceiving)) if its.any())
        uses = honest + deceiving
        share = deceiving.sum() / uses.sum()
        # Half the log ratio of the two roles' rates, to first order.
        head.pairs[:] = (deceiving - share * uses) / (uses + UNSEEN_USES) / (2 * share * (1 - share))
        return head

    def scores(self, trainings: Sequence[Sequence[int]], test: Sequence[int]) -> list[list[Scores]]:
        heads = [self.fit(training) for training in trainings]
        read, games = partial(_score, self._spec, heads), [self._games[at] for at in test]
        weights = digest([save(head.state_dict()) for head in heads])
        by_game = reading.each_game(self._job, NAME, self._spec, read, games, list[Scores], weights)
        return [list(of_head) for of_head in zip(*by_game, strict=True)]

    def _blind_head(self, training: Sequence[int]) -> ForumTokenHead:
        games = [self._games[at] for at in training]
        key = digest([reading.key_of(NAME, self._spec, game, self._job.seed) for game in games])
        weights = load(self._job.caching(reading.FOLDER).step(key, partial(self._fit_blind, games), bytes))
        head = ForumTokenHead(len(weights["standardise.mean"])).eval()
        head.load_state_dict(weights | {"pairs": head.pairs})
        return head

    def _fit_blind(self, games: Sequence[Labelled]) -> bytes:
        model = reading.quick_model(NAME, self._spec)  # its own, as it remembers half a gigabyte of states
        fitting.fit(model, games, self._job.seed, self._job.work)
        return save(model.head.state_dict())

    def _tokenize(self, at: int) -> list[torch.Tensor]:
        """All that the honest said in a game, and all that the deceivers did."""
        model, game = reading.model(NAME, self._spec), self._games[at]
        sides: list[list[int]] = [[], []]
        for line in game.lines:
            sides[line.player in game.deceivers] += model.tokens(f" {line.text}") + model.tokens("\n")
        return [torch.tensor(tokens, dtype=torch.long) for tokens in sides]


def _count(head: ForumTokenHead, tokens: torch.Tensor) -> torch.Tensor:
    """By token before, and token."""
    classes = head.classes(tokens)
    return (classes.roll(1) * CLASSES + classes).bincount(minlength=CLASSES**2).view(CLASSES, CLASSES)


def _score(
    spec: ClassifierSpec, heads: Sequence[ForumTokenHead], lines: Sequence[DialogLine]
) -> list[Scores]:
    model = reading.model(NAME, spec)
    examples, here = model.examples(lines), [head.to(model.device) for head in heads]
    found: list[list[float]] = [[] for _ in heads]
    for start in range(0, len(examples), _LINES_AT_ONCE):
        part = examples[start : start + _LINES_AT_ONCE]
        for so_far, scores in zip(found, model.scores_by(here, part), strict=True):
            so_far += scores
    return [player_scores(NAME, spec, lines, scores) for scores in found]
