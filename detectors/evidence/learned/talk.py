"""What the talk says: how each player words their lines, and who speaks of whom and how."""

from collections import Counter
from collections.abc import Mapping

import numpy as np

from games.engine.events import Out, Say
from games.engine.phrases import Phrase, phrase

from ...history import History, TaggedLine
from ...inference.posterior import Posterior
from ...inference.source import Seen
from ...inference.teams import Floats
from ...inference.wording import quote, side
from ...speech.acts import DEFEND
from . import manners
from .reasons import Cause, cite
from .signals import Acts, Signal
from .source import LearnedSource, style_of
from .terms import terms, wording
from .weights import STYLES
from .word_model import RunningScores, WordModel, against_the_table

WORD_SIGNALS = {style: Signal(f"{style}_words", "by") for style in STYLES}
QUIET = Signal("quiet", "by")
ABSENT = Signal("absent", "by")
_ABOUT_OTHERS = tuple(Signal(act, whose) for act in ("name", "accuse", "defend") for whose in ("to", "both"))
SIGNALS = (*WORD_SIGNALS.values(), *manners.SIGNALS, QUIET, ABSENT, *_ABOUT_OTHERS)

_HALF_HEARD = 6  # different words, after which a player's wording counts by half
_A_WHILE = 20  # lines
_FADING = 0.97  # of the table's attention to a player, with each line
# Amounts are damped past about 1, which is so many lines about one player.
_NAMING, _TAKING_SIDES = 1 / 8, 1 / 3


class TalkRecord:
    """Follows one table's lines. A line that its speaker has said before is passed over."""

    def __init__(self, history: History, models: Mapping[str, WordModel]) -> None:
        self._history = history
        self._events_read = self._lines_read = 0
        size = len(history.column)
        self._scores = {WORD_SIGNALS[it]: RunningScores(models.get(it, WordModel()), size) for it in STYLES}
        self._manners = manners.Manners(history.column)
        self._acts = Acts(("name", "accuse", "defend"), history.column)
        self._said: set[int] = set()
        self._words: list[set[str]] = [set() for _ in range(size)]
        self._lines: Counter[str] = Counter()
        self._last_line: dict[str, tuple[int, str]] = {}  # its number among all lines, and its text
        self._last_new = np.zeros(size)  # how many different lines there were, once each had last added one
        self._attention = np.zeros(size)
        self._alive = np.ones(size)
        self.heard = np.zeros(size)  # from 0 to 1, and 0 for those who are out
        self.values = np.zeros((len(SIGNALS), size, size))

    def catch_up(self, english: float) -> "TalkRecord":
        for event in self._history.events[self._events_read :]:
            if isinstance(event, Say):
                self._add(*self._history.lines[self._lines_read])
            elif isinstance(event, Out):
                self._alive[self._history.column[event.player]] = 0
        self._events_read = len(self._history.events)
        alone = self._by_player(english)[:, None] * np.eye(len(self._alive))
        self.values = np.concatenate([alone, self._acts.values(_ABOUT_OTHERS)])
        return self

    def reason(self, cause: Cause, posterior: Posterior) -> Phrase | None:
        player, signal = cause.player, cause.signal
        if signal in self._scores:
            return self._telling_line(cause)
        if not cause.more:
            return None
        if signal == QUIET:
            return self._quietness(player, posterior)
        if signal == ABSENT:
            return self._absence(player)
        if signal in _ABOUT_OTHERS:
            return cite(cause, self._acts, posterior)
        text = self._manners.last.get((player, signal.act))
        return phrase(f"reason.{signal.name}", quote=quote(text)) if text else None

    def _by_player(self, english: float) -> Floats:
        """The signals that concern one player, in the order of SIGNALS."""
        alive, words = self._alive, np.array([len(it) for it in self._words])
        self.heard = alive * words / (words + _HALF_HEARD)
        scores = against_the_table(np.array([it.scores for it in self._scores.values()]), self.heard)
        # Saying little means nothing until the others have spoken.
        quiet = alive * (1 - self.heard) * (alive @ (words > 0)) / max(1, alive.sum())
        absent = alive * np.log1p((len(self._said) - self._last_new) / _A_WHILE)
        return np.vstack([english * scores, english * self.heard * self._manners.values, quiet, absent])

    def _add(self, day: int, tagged: TaggedLine) -> None:
        line, column = tagged.line, self._history.column
        at, (tokens, named) = column[line.player], wording(line.text, line.player, tuple(column))
        self._lines_read += 1
        self._lines[line.player] += 1
        self._last_line[line.player] = self._lines_read, line.text
        key = hash((at, *tokens, *named))
        if key in self._said:
            return
        self._said.add(key)
        self._last_new[at] = len(self._said)
        self._words[at].update(token for token in tokens if token[0].isalpha())
        self._manners.add(tagged)
        line_terms = terms(tokens)
        for scores in self._scores.values():
            scores.add(at, line_terms, line.text)
        self._attention *= _FADING
        if living := [other for other in named if self._alive[column[other]]]:
            self._add_mentions(day, tagged, living)

    def _add_mentions(self, day: int, tagged: TaggedLine, named: list[str]) -> None:
        (line, tag), column = tagged, self._history.column
        pull = (self._attention + 0.5) * self._alive
        pull[column[line.player]] = 0
        expected = pull / pull.sum()
        for other in named:
            who = line.player, other, day
            self._acts.add("name", *who, amount=_NAMING, expected=expected, text=line.text)
            if other in tag.against:
                self._acts.add("accuse", *who, amount=_TAKING_SIDES, expected=expected, text=line.text)
            elif (tag.act, tag.target) == (DEFEND, other):
                self._acts.add("defend", *who, amount=_TAKING_SIDES, expected=expected, text=line.text)
            self._attention[column[other]] += 1

    def _telling_line(self, cause: Cause) -> Phrase | None:
        telling = self._scores[cause.signal].telling.get((self._history.column[cause.player], cause.raises))
        if not telling or cause.more != cause.raises:
            return None
        like = side(self._history.table.game, cause.raises)
        return phrase("reason.worded_like", side=like, quote=quote(telling[1]))

    def _quietness(self, player: str, posterior: Posterior) -> Phrase | None:
        count = self._lines[player]
        if not count:
            return phrase("reason.silent")
        if count == 1:
            return phrase("reason.said_only", quote=quote(self._last_line[player][1]))
        if 2 * sum(self._lines[other] > count for other in posterior.suspects) > len(posterior.suspects):
            return phrase("reason.few_lines", count=count)
        return None

    def _absence(self, player: str) -> Phrase | None:
        if player not in self._last_line:
            return phrase("reason.silent")
        since = self._lines_read - self._last_line[player][0]
        return phrase("reason.absent", count=since) if since >= _A_WHILE else None


class Talk(LearnedSource):
    signals = SIGNALS

    def measure(self, seen: Seen) -> TalkRecord:
        record = seen.state(self, lambda: TalkRecord(seen.history, self.weights.words))
        return record.catch_up(style_of(seen).english)
