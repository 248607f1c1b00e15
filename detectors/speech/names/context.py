"""Whether a word that is also an ordinary word, such as "will", stands where a name would."""

import re

from .spelling import WORD, unspaced_script
from .vocabulary import everyday, listed

_REACH = 24  # characters of context
_MARKUP = "*_~`|"
_TAKES_A_NAME = re.compile(
    r"\b((vote|votes|voting|voted)( for| out)?|kill|killed|lynch|eliminate|trust|suspect|believe|accuse|ask"
    r"|check|checked|protect|protected|save|saved|agree with|what about|it'?s|it is|hey|hi|thanks) $",
    re.IGNORECASE,
)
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
_SENTENCE_START = re.compile(r"(^|[.!?:\"\u201c])\W*$")
_DISTINCTIVE_FROM = 7  # letters; a shorter word may well be a noun that the list of everyday words lacks


def is_distinctive(name: str) -> bool:
    """Whether `name`, which is plain text, would hardly be written with another meaning."""
    words = [word.casefold() for word in WORD.findall(name)]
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
    return word.islower() and len(word) < _DISTINCTIVE_FROM and _follows_a_determiner(text, start)


def stands_as_a_name(text: str, start: int, end: int) -> bool:
    word = text[start:end]
    before = text[max(0, start - _REACH) : start].rstrip(_MARKUP)
    after = text[end : end + _REACH].lstrip(_MARKUP)
    if script := unspaced_script(word[0]):
        begins_a_word = unspaced_script(before[-1:]) != script
        ends_a_word = not after[:1].isalpha() or after.startswith(tuple(listed("particles")))
        return after.startswith(tuple(listed("honorifics"))) or (begins_a_word and ends_a_word)
    is_object = bool(_TAKES_A_NAME.search(before) and _ENDS_A_CLAUSE.match(after))
    if word.casefold() in listed("constant_words") or word.isdigit() or word.strip(".,!?-") == "":
        return is_object and word.istitle() and not after.strip(" .!?")
    if word.islower() and _follows_a_determiner(text, start):
        return False
    if is_object or _FOLLOWS_A_NAME.match(after):
        return True
    if not word[0].isalpha():  # an emoji is no name merely by standing alone
        return False
    if _SENTENCE_START.search(before):
        is_alone = word.istitle() or " " not in word
        return is_alone and (after.startswith((",", ":")) or text.strip(f" .!?{_MARKUP}") == word)
    return word.istitle() and not (text.istitle() and text.count(" ") > 1)


def _follows_a_determiner(text: str, start: int) -> bool:
    before = text[max(0, start - _REACH) : start]
    return before.endswith(" ") and before[:-1].rpartition(" ")[2].casefold() in listed("determiners")
