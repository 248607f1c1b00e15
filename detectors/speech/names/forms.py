"""The forms that a name takes: its parts, and the words that may be meant for one."""

import re
from functools import lru_cache

from rapidfuzz.distance import OSA

from .spelling import WORD, plain, unspaced_script
from .vocabulary import everyday, listed

_HANDLE_PART = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")  # of DarkWolf99
_FRAMED = re.compile(r"\bxx+([a-z]+?)xx+\b")  # xxbobxx
_STRETCH = re.compile(r"(.)\1+")
_DRAWN_OUT = re.compile(r"(.)\1\1")
_SHORTEST_PART = 3
_SHORTEST_TYPO = 4
_TWO_TYPOS_FROM = 8
_LONGEST_ENDING = 2
# Few other words are so close to a name of this many letters.
_SURE_VARIANT_FROM = 5
_SURE_TYPO_FROM = 7


def words(name: str) -> list[str]:
    """The words of `name`, plain and in lower case."""
    return [word.casefold() for word in WORD.findall(plain(name).text)]


def parts(name: str) -> list[str]:
    """The words in `name` that someone might use alone, plain and in lower case."""
    text = plain(name).text
    whole_words = WORD.findall(text)
    found = [word for word in whole_words if _is_long_enough(word)]
    for word in filter(str.isascii, whole_words):
        pieces = [*_HANDLE_PART.findall(word), *_FRAMED.findall(word.lower())]
        is_numbered = word.rstrip("0123456789") in pieces  # Bo99
        found += [piece for piece in pieces if len(piece) >= _SHORTEST_PART - is_numbered]
    if len(text) > _SHORTEST_PART - 1 and text[0] in listed("family_names"):
        found += [word[1:] for word in whole_words[:1] if len(word) == _SHORTEST_PART]
    usable = (word.casefold() for word in found if not word.isdigit())
    return [part for part in dict.fromkeys(usable) if part not in listed("titles")]


def likely_parts(name: str) -> list[str]:
    """Where a name in Chinese characters or Korean may divide into a family name and a given name."""
    found = []
    for word in words(name):
        if unspaced_script(word[0]) in ("han", "hangul") and len(word) > 2:
            found += [word[:2], word[-2:], word[:-2], word[2:]]
    return [part for part in dict.fromkeys(found) if len(part) > 1]


@lru_cache(maxsize=2**12)
def resembled(word: str, candidates: tuple[str, ...]) -> tuple[str, ...]:
    """Those of the parts `candidates` that `word` begins, varies or misspells."""
    if len(word) < _SHORTEST_PART or word in everyday() or word in listed("titles"):
        return ()
    return tuple(
        part for part in candidates if part.startswith(word) or varies(word, part) or misspells(word, part)
    )


def varies(word: str, part: str) -> bool:
    """Whether `word` is `part` drawn out, numbered, or with an ending."""
    if word.rstrip("0123456789") == part:
        return True
    return inflects(word, part) or _without_repeats(word) == _without_repeats(part)


def inflects(word: str, part: str) -> bool:
    """Whether `word` is `part` with an ending. Russian and Greek, among others, replace its last letter."""
    if part.isascii():
        return word == f"{part}s"
    has_its_stem = len(part) >= _SHORTEST_TYPO and word.startswith(part[:-1])
    return has_its_stem and 0 <= len(word) - len(part) <= _LONGEST_ENDING


def surely_means(word: str, part: str) -> bool:
    """Whether `word` is a form of `part` that could hardly be another word."""
    if part in everyday():
        return False
    if word[0] in listed("prefixes") and word[1:] == part:
        return True
    if varies(word, part):
        return len(part) >= _SURE_VARIANT_FROM or bool(_DRAWN_OUT.search(word))
    return len(part) >= _SURE_TYPO_FROM and OSA.distance(word, part) == 1


def misspells(word: str, part: str) -> bool:
    allowed = 2 if len(part) >= _TWO_TYPOS_FROM else 1
    is_close = OSA.distance(word, part, score_cutoff=allowed) <= allowed
    return is_close and len(part) >= _SHORTEST_TYPO and word[0] == part[0]


@lru_cache(maxsize=2**12)
def _without_repeats(word: str) -> str:
    return _STRETCH.sub(r"\1", word)


def _is_long_enough(word: str) -> bool:
    """Two letters make a name in "Li Wei" and in Chinese, but not in "Maria de la Cruz"."""
    if len(word) == _SHORTEST_PART - 1:
        return word.istitle() or unspaced_script(word[0]) is not None
    return len(word) >= _SHORTEST_PART
