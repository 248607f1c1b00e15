"""What kind of table this is: fast chat or a forum, and how like the games that were learnt from."""

import math

from ...history import History
from ...speech.names.vocabulary import everyday
from .terms import wording

CHAT_TOKENS, FORUM_TOKENS = 10, 24  # in a mean line; between the two, the weights are mixed
_LONGEST_COUNTED = 80  # tokens, so that one speech does not make a forum
_PRIOR_LINES = 3
_ENGLISH_SHARE = 0.5  # of words that are everyday English, at which the talk is taken to be English
_PRIOR_WORDS = 6

# How much of the evidence's log odds is kept where the recorded games say nothing. These are judgements.
_KNOWN_SIZES = range(7, 14)
_KNOWN_DECEIVERS = 3
_TRUST_OTHER_LANGUAGE = 0.7
_TRUST_OTHER_GAME = 0.5
_TRUST_THIRD_SIDE = 0.75


class TableStyle:
    def __init__(self, history: History) -> None:
        self._history = history
        self._read = 0
        self._said: set[int] = set()
        self._tokens = self._words = self._english_words = 0

    def catch_up(self) -> "TableStyle":
        for _, (line, _) in self._history.lines[self._read :]:
            tokens = wording(line.text, line.player, tuple(self._history.column)).tokens
            if (key := hash((line.player, *tokens))) not in self._said:
                self._said.add(key)
                self._tokens += min(len(tokens), _LONGEST_COUNTED)
                words = [token.partition("'")[0] for token in tokens if token[0].isalpha()]
                self._words += len(words)
                self._english_words += sum(map(everyday().__contains__, words))
        self._read = len(self._history.lines)
        return self

    @property
    def forum(self) -> float:
        """From 0 for fast chat to 1 for a forum."""
        mean = max(CHAT_TOKENS, self._tokens / (len(self._said) + _PRIOR_LINES))
        return min(1.0, math.log(mean / CHAT_TOKENS) / math.log(FORUM_TOKENS / CHAT_TOKENS))

    @property
    def english(self) -> float:
        share = (self._english_words + _PRIOR_WORDS) / (self._words + _PRIOR_WORDS)
        return min(1.0, share / _ENGLISH_SHARE) ** 2

    @property
    def trust(self) -> float:
        """1 at a table like those of the corpora, and less for each way in which it differs."""
        history, table = self._history, self._history.table
        size = len(table.players)
        trust = math.sqrt(min(1, size / _KNOWN_SIZES[0], _KNOWN_SIZES[-1] / size))
        trust *= math.sqrt(min(1, _KNOWN_DECEIVERS / table.deceivers))
        trust *= _TRUST_OTHER_LANGUAGE + (1 - _TRUST_OTHER_LANGUAGE) * self.english
        if not history.rules.phases[history.rules.talk_phase].public_votes:
            trust *= _TRUST_OTHER_GAME
        roles = [*map(history.rules.role, table.lineup or ()), *history.announced.values()]
        if any(role.plays_alone for role in roles):
            trust *= _TRUST_THIRD_SIDE
        return trust
