"""From the scores of lines to evidence about players, for both lie detectors."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path

from games.engine.events import Say
from games.engine.phrases import Phrase, phrase

from ...inference.source import Evidence, Reason, Seen, Source
from ...inference.wording import quote
from ...interface import LineReader, LineScores
from .files import LieModelCard, read_card

_MOST_DEVIATIONS = 3.0
_UNSEEN_LINES = 2  # a player starts with this many average lines, so that one odd line counts for less


class Lies(Source):
    reads_lines = True

    def __init__(self, name: str, weights: Path, reader: Callable[[Path, LieModelCard], LineReader]) -> None:
        self._weights = weights
        self._card = read_card(weights, name)
        self._reader = reader

    def reader(self) -> LineReader:
        return self._reader(self._weights, self._card)

    def score(self, seen: Seen) -> Evidence:
        """A player gets one reason for the lines that tell against them and one for the rest."""
        lines, scores = [tagged.line for _, tagged in seen.history.lines], seen.line_scores
        reasons = []
        for player, own in shares(lines, scores, self._card).items():
            for sign, verdict in ((1, "untrue"), (-1, "true")):
                if side := {at: sign * share for at, share in own.items() if sign * share > 0}:
                    strongest = max(side, key=side.__getitem__)
                    reason = _reason(lines, strongest, scores[strongest], verdict)
                    reasons.append(Reason(player, sign * self._card.slope * sum(side.values()), reason))
        return seen.about_players(reasons)


def shares(
    lines: Sequence[Say], scores: Sequence[LineScores], card: LieModelCard
) -> dict[str, dict[int, float]]:
    """What each scored line, by its position, adds to its speaker's mean in standard deviations."""
    said: dict[str, dict[int, float]] = defaultdict(dict)
    for at, (line, scored) in enumerate(zip(lines, scores, strict=False)):
        if "lie" in scored:
            deviation = (scored["lie"] - card.centre) / card.spread
            said[line.player][at] = max(-_MOST_DEVIATIONS, min(deviation, _MOST_DEVIATIONS))
    return {
        player: {at: deviation / (len(own) + _UNSEEN_LINES) for at, deviation in own.items()}
        for player, own in said.items()
    }


def _reason(lines: Sequence[Say], at: int, scored: LineScores, verdict: str) -> Phrase:
    if "question" not in scored:
        return phrase(f"reason.line_{verdict}", quote=quote(lines[at].text))
    question = quote(lines[int(scored["question"])].text)
    return phrase(f"reason.answer_{verdict}", question=question, quote=quote(lines[at].text))
