"""PU-Lie's linguistic features. The paper names the kinds; the word lists are ours."""

import math
import re
from functools import cache, lru_cache
from typing import Any

MAX_CHARACTERS = 1000  # VADER's time grows with the square of a text's length
_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)?")
_KINDS = {
    "i": "i me my mine myself i'm i'll i've i'd im",
    "we": "we us our ours ourselves we're we'll we've we'd let's lets",
    "you": "you your yours yourself you're you'll you've you'd u ur",
    "they": "he him his she her they them their he's she's they're he'll she'll they'll",
    "hedges": "maybe perhaps possibly probably likely might may could would seem seems think guess suppose "
    "hope hopefully somewhat kinda sorta apparently unsure idk",
    "assertive": "will must definitely certainly absolutely surely sure always never clearly obviously "
    "promise swear guarantee honestly truly really totally trust",
}
_LEXICON = {kind: frozenset(words.split()) for kind, words in _KINDS.items()}


@lru_cache(maxsize=2**15)
def features(text: str) -> dict[str, float]:
    """Each kind's share of the words, VADER's four scores, the length, and whether it asks or exclaims."""
    text = text[:MAX_CHARACTERS].replace("\u2019", "'")
    words = _WORD.findall(text.casefold())
    return {
        **{
            kind: sum(word in known for word in words) / max(len(words), 1)
            for kind, known in _LEXICON.items()
        },
        **_vader().polarity_scores(text),
        "length": math.log1p(len(words)),
        "asks": float("?" in text),
        "exclaims": float("!" in text),
    }


@cache
def _vader() -> Any:
    from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

    return SentimentIntensityAnalyzer()
