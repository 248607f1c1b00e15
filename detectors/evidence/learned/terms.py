"""What the model of wording sees of a line: runs of one to three tokens, with the players' names masked."""

import re
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from ...inference.tables import MOST_TABLES
from ...speech import names

Terms = NDArray[np.uint32]
"""Each run of tokens as a hash, so that weights hold no text."""

_SPEAKER, _ANOTHER = "\ue002", "\ue001"  # private-use characters, which are one token each
_UNSPACED = "\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff"  # Thai, Lao, kana and Han: a token for each character
_TOKEN = re.compile(rf"[^\W\d_{_UNSPACED}]+(?:'[a-z]+)?|\d|\.{{2,3}}|[?!]{{2,3}}|\S")
_NUMBER = re.compile(r"\d+")
_NAME_PART = re.compile(r"[A-Z]?[a-z]+|[A-Z]")
_VOTE_MARKUP = re.compile(rf"\b(unvote|vote ?:) ?:? ?[{_SPEAKER}{_ANOTHER}]?")  # as forums write a vote
_MIX = np.uint32(1_000_003)


class Wording(NamedTuple):
    tokens: list[str]
    named: list[str]  # the other players, leaving out doubtful mentions


@lru_cache(maxsize=2**11)
def wording(text: str, speaker: str, players: tuple[str, ...]) -> Wording:
    mentions = names.mentions(text, players)
    masked = names.masked(text, players, lambda it: _SPEAKER if it.players == (speaker,) else _ANOTHER)
    plain = _NUMBER.sub("0", _VOTE_MARKUP.sub(" ", masked.lower().replace("\u2019", "'")))
    initials = _initials(players)
    tokens = [_ANOTHER if token in initials else token for token in _TOKEN.findall(plain)]
    sure = (names.resolve(it, None) for it in mentions if it.certainty > names.Certainty.GUESS)
    return Wording(tokens, [player for player in dict.fromkeys(sure) if player and player != speaker])


def terms(tokens: list[str]) -> Terms:
    """The line's start and end count as tokens of the longer runs."""
    single = np.array([crc32(token.encode(errors="replace")) for token in ("^^", *tokens, "$$")], np.uint32)
    double = single[:-1] * _MIX + single[1:]
    return np.concatenate([single[1:-1], double, double[:-1] * _MIX + single[2:]])


@lru_cache(maxsize=MOST_TABLES)
def _initials(players: tuple[str, ...]) -> frozenset[str]:
    """Such as "rc" for RedCoyote. They are masked so that the model cannot learn a person."""
    found = ("".join(part[0] for part in _NAME_PART.findall(player)).lower() for player in players)
    return frozenset(it for it in found if len(it) > 1 and names.is_distinctive(it))
