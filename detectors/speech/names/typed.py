"""Whom the option of a command means. Unlike a word of chat, it is known to be meant as a name."""

from collections.abc import Iterable, Mapping, Sequence
from enum import IntEnum, auto
from functools import lru_cache
from typing import NamedTuple

from anyascii import anyascii

from games.engine.text import clean_line

from . import forms
from .spelling import folded, plain, unspaced_script
from .vocabulary import everyday, full_names, listed

_LONGEST_TYPED = 100  # characters; well beyond any name
_WRAPPING = "@*_~`|\"' "
_SHORTEST_BEGINNING = 2
_SHORTEST_PIECE = 4
_SHORTEST_TYPO = 5  # Mark and Mary are two people


class _Fit(IntEnum):
    """How well what was typed fits a name, best first."""

    EXACT = auto()
    OTHER_CASE = auto()
    UNWRAPPED = auto()
    WORDS = auto()  # all or some of its words, however they are accented or styled
    SHORTENED = auto()
    CLOSE = auto()
    STARTED = auto()  # from here on, enough to offer but not to act on
    CONTAINED = auto()
    NONE = auto()


class _Spelling(NamedTuple):
    letters: str  # of all its words, with nothing between them
    words: list[str]
    parts: list[str]


def find(typed: str, names: Mapping[str, Sequence[str]]) -> tuple[str, ...]:
    """The players who fit `typed` best: one if it is clear, several if they fit alike, or none.

    `names` gives, for each player, the other names that they go by. Include those who cannot be chosen,
    or the name of one who is out may pass for a short form of another's.
    """
    if typed in names:
        return (typed,)
    fits = _fits(typed, names)
    best = min(fits.values(), default=_Fit.NONE)
    return tuple(player for player, fit in fits.items() if fit == best) if best <= _Fit.CLOSE else ()


def suggest(typed: str, names: Mapping[str, Sequence[str]]) -> list[str]:
    """The players to offer while someone types, best first. With nothing typed, that is everyone."""
    fits = _fits(typed, names)
    offered = (player for player, fit in fits.items() if fit < _Fit.NONE)
    return sorted(offered, key=lambda player: (player != typed, fits[player]))


def _fits(typed: str, names: Mapping[str, Sequence[str]]) -> dict[str, _Fit]:
    typed = clean_line(typed[:_LONGEST_TYPED])
    return {player: min(_fit(typed, name) for name in (player, *others)) for player, others in names.items()}


def _fit(typed: str, name: str) -> _Fit:
    if typed == name:
        return _Fit.EXACT
    if folded(typed) == folded(name):
        return _Fit.OTHER_CASE
    bare = folded(typed).strip(_WRAPPING)
    if folded(name) in (bare, folded(typed).removeprefix("@")):
        return _Fit.UNWRAPPED
    given, known = _spelling(typed), _spelling(name)
    if not given.letters:  # an emoji, or nothing yet
        symbols = plain(bare).text
        if symbols not in plain(name).text:
            return _Fit.NONE
        return _Fit.STARTED if symbols.isascii() else _Fit.SHORTENED
    fit = _fit_of_letters(given, known)
    if not name.isascii():  # for those whose keyboard lacks its script
        by_sound = _fit_of_letters(given, _spelling(anyascii(name)))
        is_sure = by_sound == _Fit.WORDS and any(map(str.isalpha, name))
        fit = min(fit, _Fit.CLOSE if is_sure else max(by_sound, _Fit.CONTAINED))
    return fit


def _fit_of_letters(given: _Spelling, known: _Spelling) -> _Fit:
    letters = given.letters
    pieces = [known.letters, *known.words, *known.parts]
    if letters == known.letters:
        return _Fit.WORDS
    # "no" and "me" must not vote for Nora and Melissa, nor "skip" for Skipper.
    if letters not in listed("constant_words"):
        words = [word for word in given.words if word not in listed("titles")] or given.words
        if all(word in pieces for word in words) or any(form in pieces for form in _without_affix(letters)):
            return _Fit.WORDS
        if _shortens(letters, pieces) or (len(words) > 1 and _are_beginnings(words, known.words)):
            return _Fit.SHORTENED
        if _is_close(letters, known):
            return _Fit.CLOSE
    if any(piece.startswith(letters) for piece in pieces):
        return _Fit.STARTED
    return _Fit.CONTAINED if letters in known.letters else _Fit.NONE


def _without_affix(letters: str) -> list[str]:
    """What `letters` would be without an honorific, a particle, or both."""
    stems = [letters, *(letters.removesuffix(particle) for particle in listed("particles"))]
    return [stem.removesuffix(honorific) for stem in set(stems) for honorific in ("", *listed("honorifics"))]


def _shortens(letters: str, pieces: Sequence[str]) -> bool:
    if any(full in pieces for full in full_names().get(letters, ())):
        return True
    return len(letters) >= _SHORTEST_BEGINNING and any(piece.startswith(letters) for piece in pieces)


def _are_beginnings(beginnings: Iterable[str], words: Iterable[str]) -> bool:
    """As "erin p" is of "Erin Park": each begins a later word than the one before."""
    left = iter(words)
    return all(any(word.startswith(beginning) for word in left) for beginning in beginnings)


def _is_close(letters: str, known: _Spelling) -> bool:
    shortest = _SHORTEST_BEGINNING if unspaced_script(letters[0]) else _SHORTEST_PIECE
    if len(letters) >= shortest and letters in known.letters:
        return True
    if letters in everyday() or any(map(str.isdigit, letters)):  # "Sam 3" is no typo for "Sam 2"
        return False
    may_be_typo = len(letters) >= _SHORTEST_TYPO
    return any(
        forms.varies(letters, part) or (may_be_typo and forms.misspells(letters, part))
        for part in filter(None, (known.letters, *known.parts))
    )


@lru_cache(maxsize=2**10)
def _spelling(text: str) -> _Spelling:
    words = forms.words(text)
    return _Spelling("".join(words), words, [*forms.parts(text), *forms.likely_parts(text)])
