"""A role model as a source of evidence. Only `reader` brings in torch."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from games.engine.phrases import phrase

from ...inference.source import Evidence, Reason, Seen, Source
from ...inference.wording import quote, side
from ...interface import LineReader, LineScores, Unread
from . import card, spelling
from .dialog import dialog
from .scoring import Scale, shares

if TYPE_CHECKING:
    from .model import ModelInput, RoleModel

MOST_EVIDENCE = 1.5  # in log odds: a product over hundreds of lines would otherwise be certain
_LINES_AT_ONCE = 256  # bounds the memory of catching up on a long game


class RoleReader:
    def __init__(self, name: str, model: "RoleModel") -> None:
        self._name = name
        self._model = model

    def read(self, batch: Sequence[Unread]) -> list[list[LineScores]]:
        """A line that the model passes over (empty, or part of a flood) has no scores."""
        games = [self._model.examples(dialog(unread.view), unread.start) for unread in batch]
        examples = [example for game in games for example in game]
        parts = (examples[at : at + _LINES_AT_ONCE] for at in range(0, len(examples), _LINES_AT_ONCE))
        scores = (score for part in parts for score in self._scores(part))
        found = [{example.line.number: next(scores) for example in game} for game in games]
        return [
            [scored.get(number, {}) for number in range(unread.start, len(unread.view.lines))]
            for unread, scored in zip(batch, found, strict=True)
        ]

    def _scores(self, examples: Sequence["ModelInput"]) -> list[LineScores]:
        """Both heads score every line, since a table's style shows only after a while."""
        model, name = self._model, self._name
        if model.forum is None:
            return [{name: score} for score in model.scores(examples)]
        both = zip(*model.scores_by([model.head, model.forum], examples), strict=True)
        return [{name: in_chat, card.for_forums(name): on_forum} for in_chat, on_forum in both]


class RoleClassifier(Source):
    reads_lines = True

    def __init__(self, name: str, weights: Path) -> None:
        self._name = name
        self._weights = weights
        self._card = card.read(weights, name)
        self._forum_card = card.read_for_forums(weights, name, self._card.spec)

    def reader(self) -> LineReader:
        from ...language import dense
        from . import store

        model = store.load(self._weights, self._name)
        dense.speed_up(model.backbone)
        return RoleReader(self._name, model)

    def score(self, seen: Seen) -> Evidence:
        key, about = self._name, self._card
        if self._forum_card and seen.history.is_forum:
            key, about = card.for_forums(key), self._forum_card
        said: dict[str, dict[int, float]] = defaultdict(dict)
        for number, (line, scored) in enumerate(zip(seen.history.view.lines, seen.line_scores, strict=False)):
            if key in scored:
                said[line.player][number] = scored[key]
        of_lines = {
            player: dict(zip(own, shares(self._name, about.spec, list(own.values())), strict=True))
            for player, own in said.items()
        }
        return _evidence(seen, of_lines, about.scale, about.silence)


class SpellingClassifier(Source):
    def __init__(self, weights: Path) -> None:
        self._model = spelling.load(weights)

    def score(self, seen: Seen) -> Evidence:
        said: dict[str, dict[int, str]] = defaultdict(dict)
        for line in dialog(seen.history.view):
            said[line.player][line.number] = line.text
        of_lines = {
            player: dict(zip(own, self._model.shares(list(own.values())), strict=True))
            for player, own in said.items()
        }
        return _evidence(seen, of_lines, self._model.scale, self._model.silence)


def _evidence(
    seen: Seen, of_lines: Mapping[str, Mapping[int, float]], scale: Scale, silence: float
) -> Evidence:
    """`of_lines[player][number]` is what that line adds to the player's score.

    A player gets one reason for the lines that tell against them and one for the rest.
    Each quotes its strongest line.
    """
    view = seen.history.view
    lines = view.lines
    silent = set(view.players) - {line.player for line in lines}
    # Silence never clears anyone, or players would learn to lurk.
    reasons = [Reason(player, max(silence, 0), phrase("reason.silent")) for player in sorted(silent) if lines]
    for player, own in of_lines.items():
        limit = MOST_EVIDENCE / max(MOST_EVIDENCE, abs(scale(sum(own.values()))))
        contributions = {
            at: (share - scale.centre / len(own)) * scale.factor * limit for at, share in own.items()
        }
        for sign in (1, -1):
            if numbers := [at for at, contribution in contributions.items() if sign * contribution > 0]:
                _, strongest = max((abs(contributions[at]), at) for at in numbers)
                line = quote(lines[strongest].text)
                reason = phrase("reason.sounded_like", side=side(view.game, sign > 0), quote=line)
                reasons.append(Reason(player, sum(contributions[at] for at in numbers), reason))
    return seen.about_players(reasons)
