"""Whether a word that is also an ordinary word, such as "will", stands where a name would."""

import re
from enum import IntEnum

from . import forms
from .spelling import unspaced_script
from .vocabulary import everyday, listed

_REACH = 24  # characters of context
_MARKUP = "*_~`|"
_TAKES_A_NAME = re.compile(
    r"\b((vote|votes|voting|voted)( for| out)?|kill|killed|lynch|eliminate|trust|suspect|believe|accuse|ask"
    r"|check|checked|protect|protected|save|saved|agree with|what about|hey|hi|thanks) $",
    re.IGNORECASE,
)
_MAY_TAKE_A_NAME = re.compile(r"\b(it'?s|it is) $", re.IGNORECASE)  # "it's will", but "it's true"
_ENDS_A_CLAUSE = re.compile(
    r"\s*($|[^\w\s'-])| (and|or|but|because|since|so|then|now|today|tonight|too|again|out|off|more|over"
    r"|instead|first|next|last|please|pls|tbh|imo|lol|i)\b",
    re.IGNORECASE,
)
_FOLLOWS_A_NAME = re.compile(
    r" (is|isn'?t|was|wasn'?t|seems|has|hasn'?t|voted|votes|said|says|lied|lies|claimed|claims|did|didn'?t"
    r"|keeps|looks|sounds)\b|'s\b",
    re.IGNORECASE,
)
_ADDRESSES = re.compile(
    r":|, (you|your|u|i|who|what|why|how|are|do|did|can|any|please|explain|tell|vote|say|stop)\b",
    re.IGNORECASE,
)
_SENTENCE_START = re.compile(r"(^|[.!?:\"\u201c])\W*$")
_DISTINCTIVE_FROM = 7  # letters; a shorter word may well be a noun that the list of everyday words lacks


class Certainty(IntEnum):
    GUESS = 1  # a typo, or a word with too little around it to say that it is a name
    LIKELY = 2  # a part of the name, or an ordinary word where a name would stand
    CLEAR = 3  # a distinctive name in full, or any after an "@"


def is_distinctive(name: str) -> bool:
    """Whether `name` would hardly be written with another meaning."""
    words = forms.words(name)
    if words and all(unspaced_script(word[0]) for word in words):
        return len("".join(words)) >= (2 if unspaced_script(words[0][0]) in ("han", "katakana") else 3)
    telling = [word for word in words if word not in listed("constant_words")]
    if len(telling) != 1:
        return bool(telling)
    word = telling[0]
    return word not in everyday() and len(word) >= (4 if word.isdigit() else 2)


def is_tagged(text: str, start: int) -> bool:
    """Whether an "@" that is not part of an address comes just before `start`."""
    before = text[max(0, start - 2) : start]
    return before.endswith("@") and not (before[0].isascii() and before[0].isalnum())


def is_another_word(text: str, start: int, end: int) -> bool:
    """Whether a distinctive name is a common noun here ("a wolf"), or the piece of a longer word."""
    word = text[start:end]
    if unspaced_script(word[0]) == "katakana" == unspaced_script(word[-1]):
        neighbours = text[max(0, start - 1) : start] + text[end : end + 1].replace("\u30fc", "")
        return "katakana" in map(unspaced_script, neighbours)
    is_short = len(word) < _DISTINCTIVE_FROM
    return is_short and word.islower() and _word_before(text, start) in listed("determiners")


def of_ordinary_word(text: str, start: int, end: int) -> Certainty | None:
    """How surely a word or phrase with a meaning of its own is a name here, if it may be one at all."""
    word = text[start:end]
    before = text[max(0, start - _REACH) : start].rstrip(_MARKUP)
    after = text[end : end + _REACH].lstrip(_MARKUP)
    words = forms.words(word)
    if unspaced_script(word[0]):
        is_a_name = _stands_apart(word, before, after)
    elif word.isdigit() or not word.strip(".,!?-") or (words and listed("constant_words").issuperset(words)):
        is_a_name = _leaves_no_other_reading(word, before, after)
    elif _MAY_TAKE_A_NAME.search(before) and word.islower():
        return Certainty.GUESS
    elif word.islower() and _word_before(text, start) in (*listed("determiners"), "the"):
        is_a_name = False
    else:
        is_object = _TAKES_A_NAME.search(before) and _ENDS_A_CLAUSE.match(after)
        is_a_name = bool(is_object or _FOLLOWS_A_NAME.match(after)) or _is_set_off(word, before, after, text)
    return Certainty.LIKELY if is_a_name else None


def _stands_apart(word: str, before: str, after: str) -> bool:
    """For a script without spaces: whether an honorific or a particle marks where `word` ends."""
    begins_a_word = unspaced_script(before[-1:]) != unspaced_script(word[0])
    ends_a_word = not after[:1].isalpha() or after.startswith(tuple(listed("particles")))
    return after.startswith(tuple(listed("honorifics"))) or (begins_a_word and ends_a_word)


def _leaves_no_other_reading(word: str, before: str, after: str) -> bool:
    """For the commonest words: "vote I" and "not the mafia is sus", but not "vote me"."""
    is_object = bool(_TAKES_A_NAME.search(before)) and not after.strip(" .!?")
    if " " not in word:
        return is_object and word.istitle()
    return is_object or bool(_SENTENCE_START.search(before) and _FOLLOWS_A_NAME.match(after))


def _is_set_off(word: str, before: str, after: str, text: str) -> bool:
    """Whether `word` has a capital in mid-sentence, or calls someone at the start of one."""
    if not word[0].isalpha():  # an emoji is no name merely by standing alone
        return False
    if _SENTENCE_START.search(before):
        is_a_call = bool(_ADDRESSES.match(after)) or text.strip(f" .!?{_MARKUP}") == word
        return is_a_call and (word.istitle() or " " not in word)
    return word.istitle() and not (text.istitle() and text.count(" ") > 1)


def _word_before(text: str, start: int) -> str:
    before = text[max(0, start - _REACH) : start]
    return before[:-1].rpartition(" ")[2].casefold() if before.endswith(" ") else ""
