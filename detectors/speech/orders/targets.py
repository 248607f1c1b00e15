"""Finds the names with which the rest of an order begins, and where they end."""

import re
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from anyascii import anyascii

from .. import names
from ..names import forms
from ..names.spelling import plain
from .vocabulary import Phrases, Vocabulary, simplified

_OPENING = re.compile(r"[ :;,=>*_`\]\-\u2013\u2014\u2192]*")
_WORD = re.compile(r"[^\s,;!?*`()\[\]]+")
_WRAPPING = ".:\"'_~|@<>\u2026"
_MOST_WORDS = 5
_MOST_JOINS = 3
_SHORTEST_SURE_BEGINNING = 3
_LONGEST = 200  # characters in which a name is looked for


class Target(NamedTuple):
    players: tuple[str, ...]  # those whom it fits alike; none is a choice of nobody
    rest: str
    sure: bool = True  # it could hardly be an ordinary word


class Targets:
    def __init__(self, known: Mapping[str, Sequence[str]], alive: Collection[str], words: Vocabulary) -> None:
        self._known = known
        self._alive = alive
        self._words = words

    def first(self, text: str, joins: Phrases) -> Target | None:
        """The one that `text` begins with, after any of `joins`."""
        starts = [text[_opening(text) :]]
        while len(starts) <= _MOST_JOINS and (rest := _after(joins, starts[-1])) is not None:
            starts.append(rest[_opening(rest) :])
        if (as_typed := text.lstrip(": ")) != starts[0]:  # a name may itself begin with punctuation
            starts.append(as_typed)
        for read in (self._whole_name, self._nobody, self._short_name):
            for start in reversed(starts):
                if target := read(start):
                    return target
        return None

    def guesses(self, typed: str) -> tuple[str, ...]:
        """The living to offer for a word that is nobody's name: it may be their initials, or a piece."""
        living = {player: self._known[player] for player in self._alive}
        by_initials = (it for it in living if "".join(part[0] for part in forms.parts(it)) == typed)
        return tuple(dict.fromkeys([*by_initials, *names.suggest(typed, living)]))

    def named_in(self, text: str) -> tuple[str, ...]:
        return names.named(text, tuple(self._known), self._alive)

    def _whole_name(self, text: str) -> Target | None:
        """A name that is spelt out may hold anything, the words and marks of orders too."""
        text = text.removeprefix("@") if not text.startswith(tuple(self._known)) else text
        spelt = [
            len(name)
            for player, others in self._known.items()
            for name in (player, *others)
            if text[: len(name)].casefold() == name.casefold() and not text[len(name) :][:1].isalnum()
        ]
        if not spelt:
            return None
        size = max(spelt)
        longer = self._short_name(text)  # "Sam T" is not Sam, beside Sam Taylor
        if longer and len(longer.rest) < len(text) - size:
            return longer
        return Target(self._fitting(text[:size]), text[size:])

    def _nobody(self, text: str) -> Target | None:
        rest = _after(self._words.nobody, text)
        return None if rest is None else Target((), rest)

    def _short_name(self, text: str) -> Target | None:
        found = None
        for count, word in enumerate(_WORD.finditer(text[:_LONGEST].partition("\n")[0])):
            if count == _MOST_WORDS or (count == 0 and word.start() > 0):
                break
            end = word.start() + len(word[0].rstrip(_WRAPPING))
            typed, last = text[:end].lstrip(_WRAPPING), simplified(word[0].strip(_WRAPPING))
            if not last or "'" in last[-2:]:  # Bo's
                break
            if players := self._fitting(typed):
                own = {it for player in players for it in self._words_of(player)}
                spelt = set(forms.words(last)) <= own or bool(self._spellings(last) & own)
                if last in self._words.not_names.all and not (spelt and count):
                    break
                if count == 0 or spelt or any(it.startswith(last) for it in own):
                    telling = names.is_distinctive(typed) and len(typed) >= _SHORTEST_SURE_BEGINNING
                    found = Target(players, text[end:], spelt or telling)
            if end < word.end() and found:
                break
        return found

    def _fitting(self, typed: str) -> tuple[str, ...]:
        """The living come first, but the name of one who is out is no short form of another's."""
        found = names.find(typed, self._known)
        if not typed.isascii():
            spelt = [it for it in found if set(forms.words(typed)) <= self._words_of(it)]
            spellings = self._spellings(typed, as_it_is=not spelt)
            inflected = [it for it in self._known if spellings & self._words_of(it)]
            found = tuple(dict.fromkeys([*spelt, *inflected])) or found
        return tuple(player for player in found if player in self._alive) or found

    def _spellings(self, word: str, as_it_is: bool = True) -> set[str]:
        """Without the ending of its case, and in Latin letters."""
        spellings = {*self._words.plain_forms(word), *([simplified(word)] if as_it_is else [])}
        return spellings | {anyascii(it) for it in spellings}

    def _words_of(self, player: str) -> frozenset[str]:
        return _words_in((player, *self._known[player]))


@lru_cache(maxsize=2**10)
def _words_in(every_name: tuple[str, ...]) -> frozenset[str]:
    return frozenset(word for name in every_name for word in (*forms.words(name), *forms.parts(name)))


def without_opening(phrases: Phrases, text: str) -> str:
    """`text`, less the few of `phrases` with which it begins."""
    for _ in range(_MOST_JOINS):
        text = text[_opening(text) :]
        text = _after(phrases, text) or text
    return text


def _opening(text: str) -> int:
    return len(found[0]) if (found := _OPENING.match(text)) else 0


def _after(phrases: Phrases, text: str) -> str | None:
    """What follows, if `text` begins with one of `phrases`."""
    reduced = plain(text[:_LONGEST])
    found = phrases.at(reduced.text.lower())
    return text[reduced.ends[found.end() - 1] :] if found else None
