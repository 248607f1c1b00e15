"""Text reduced to the letters that people type: no accents, styles, look-alikes or invisible characters."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from anyascii import anyascii

from games.engine.text import look_alike

# Korean has spaces, but joins its particles to a name.
_UNSPACED_SCRIPTS = {
    "han": "\u3005\u3400-\u9fff\U00020000-\U0003ffff",
    "hiragana": "\u3041-\u309f",
    "katakana": "\u30a1-\u30fa\u30fc-\u30ff",
    "hangul": "\uac00-\ud7a3",
    "southeast_asian": "\u0e01-\u0eff\u0f40-\u0fbc\u1000-\u109f\u1780-\u17d3",
}
_UNSPACED = "".join(_UNSPACED_SCRIPTS.values())
_INDIC = "\u0900-\u0963\u0971-\u0dff"  # to `re`, their vowel signs are not letters
SPACED_WORD = re.compile(rf"(?:[^\W_{_UNSPACED}]|[{_INDIC}])+")
WORD = re.compile("|".join([SPACED_WORD.pattern, *(f"[{ranges}]+" for ranges in _UNSPACED_SCRIPTS.values())]))
_SCRIPT = re.compile("|".join(f"(?P<{name}>[{ranges}])" for name, ranges in _UNSPACED_SCRIPTS.items()))

# Accents, Hebrew and Arabic vowel points, and variation selectors: people leave them out.
_OPTIONAL_MARKS = "\u0300-\u036f\u0591-\u05bd\u05c1\u05c2\u0640\u064b-\u065f\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff\ufe00-\ufe0f"  # noqa: E501
_OPTIONAL_MARK = re.compile(f"[{_OPTIONAL_MARKS}]")
# A character with all that composes with it: those marks, the rest of a Korean syllable, Japanese voicing.
_CHARACTER = re.compile(f".[{_OPTIONAL_MARKS}\u1160-\u11ff\u3099\u309a\uff9e\uff9f]*", re.DOTALL)
_LONGEST_CHARACTER = 8
_LATIN_LETTER = re.compile("[a-zA-Z]")


class Plain(NamedTuple):
    text: str  # in the original's letter case
    starts: Sequence[int]  # for each of its characters, where that starts in the original
    ends: Sequence[int]


def plain(text: str) -> Plain:
    if text.isascii():
        return Plain(text, range(len(text)), range(1, len(text) + 1))
    pieces: list[str] = []
    starts: list[int] = []
    ends: list[int] = []
    for character in _CHARACTER.finditer(text):
        piece = _plain_character(character[0][:_LONGEST_CHARACTER])
        pieces.append(piece)
        starts += [character.start()] * len(piece)
        ends += [character.end()] * len(piece)
    return Plain(SPACED_WORD.sub(_in_one_alphabet, "".join(pieces)), starts, ends)


def folded(text: str) -> str:
    """`text` with no difference of letter case or encoding. Accents still count."""
    return unicodedata.normalize("NFKC", text).casefold()


def is_inside_a_word(text: str, position: int) -> bool:
    """Whether a word of a script with spaces runs across `position`."""
    return 0 < position < len(text) and bool(SPACED_WORD.fullmatch(text, position - 1, position + 1))


def unspaced_script(character: str) -> str | None:
    """The script of `character`, if it is one that puts no space after a name."""
    found = _SCRIPT.match(character)
    return found.lastgroup if found else None


@lru_cache(maxsize=2**12)
def _plain_character(character: str) -> str:
    bare = _OPTIONAL_MARK.sub("", unicodedata.normalize("NFKD", character))
    return "".join(map(_unstyled, unicodedata.normalize("NFC", bare)))


def _unstyled(character: str) -> str:
    if unicodedata.category(character) == "Cf":
        return ""
    name = unicodedata.name(character, "")
    if "LATIN" in name and "LETTER" in name:  # with a stroke, a small capital, or in a box
        letters = anyascii(character)
        return letters if letters.isalpha() else character
    return "'" if character == "\u2019" else character


def _in_one_alphabet(word: re.Match[str]) -> str:
    """Among Latin letters, a Greek or Cyrillic one stands for the Latin letter that it looks like."""
    if word[0].isascii() or not _LATIN_LETTER.search(word[0]):
        return word[0]
    return "".join(map(_as_latin, word[0]))


def _as_latin(character: str) -> str:
    twin = look_alike(character)
    if character.isascii() or not _LATIN_LETTER.fullmatch(twin):
        return character
    return "I" if twin == "l" and character.isupper() else twin
