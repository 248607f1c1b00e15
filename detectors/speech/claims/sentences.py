"""Reduces a line to sentences in the plain form that the patterns of claims read.

"N1 I inspected Bo. I'm the sherif!" becomes " NIGHT i checked @1 " and " i am the #detective ". Every word
and mark has a space on both sides. `@` and a number is a seat, `#` a role, and `%` a loose name of one.
"""

import re
import unicodedata

from ..names import Certainty, Mention, mentions, resolve
from .vocabulary import LOOSE_NAMES, ROLE_BY_NAME, meaning

NAME = r"@\d+"
PARTNER = r"(?:partner|buddy|mate|bro)s?"
_SEAT_MARK = "\ue000"  # keeps a seat's number apart from the numbers that people type
_WORD = re.compile(rf"{_SEAT_MARK}\d+|\bj/k\b|(?<!\S)/[sj]\b|[^\W_]+|[.!?;,:=()&+🙄🔴🟢❌✅]")
_APOSTROPHES = str.maketrans("", "", "'\u2019`\u00b4")
_QUOTED = re.compile(
    r'"[^"]{0,400}"|\u201c[^\u201d]{0,400}\u201d|\u00ab[^\u00bb]{0,400}\u00bb|~~[^~]{0,400}~~'
    r"|(?<!\w)['\u2018](?:[^'\u2019]|(?<=\w)['\u2019](?=\w)){0,200}['\u2019](?!\w)|^>+ .*"
)
_LONGEST_QUOTED_TERM = 2  # words, as in: Bo came back "not guilty"
_DASH = re.compile(r" -+>? |-+>|=>|[\u2013\u2014\u2192]|(?<=\w)- ")
_NUMBER = r"(?:\d|one|two|three|four|five|six)"
_NIGHT = re.compile(
    rf"(?<= )(?:on )?(?:n ?\d|ni(?:ght|te) ?{_NUMBER}(?! shot)|(?:the )?"
    r"(?:last|first|second|third|\d(?:st|nd|rd|th))"
    rf" ni(?:ght|te)|{_NUMBER} nights ago|the night before(?: that)?|overnight|ln)(?= )"
)
_ROLE = re.compile(rf"(?<= )({'|'.join(sorted(ROLE_BY_NAME, key=len, reverse=True))})(s?)(?= )")
# "Bo was mafia when I checked him" and "going by my check" say as much as "I checked him" does.
_BY_OWN_CHECK = re.compile(
    r"(?<= )(?:when i checked(?: him)?(?= (?:$|[.,!] |NIGHT ))"
    r"|(?:according to|going by|per|by|says) my result)(?= )"
)
_NAMED_AGAIN = re.compile(rf"(?<= )({NAME}) and \1(?= )")  # "I checked Bo and Bo is mafia"
_SENTENCE = re.compile(r"[^.!?;]+\??")
_WRITTEN_SENTENCE = re.compile(r"[^.!?]+[.!?]*")
_SHORT_LINE = 200  # characters
_ROLE_WORDS = frozenset(name.split()[-1] + ending for name in ROLE_BY_NAME for ending in ("", "s"))
_ROLE_WORDS -= {"town", "mafia", "out", "man", "keep"}
_TELLING_WORDS = _ROLE_WORDS | {
    *("townie", "guilty", "innocent", "result", "checked", "tracked", "watched", "rolecopped", "visited"),
    *("came", "comes", "cc", "role", "claim", "power", "powers", "admit", "confess", "n0", "n1", "n2", "n3"),
    *("night", "clear", "red", "green", "strong", "jail", "retract", "lied", "ability", "gun", "nowhere"),
    "partner",
}
_NO_NAMES = _TELLING_WORDS | {"town", "mafia", "clean", "gun", "good", "bad", "evil"}
_ARTICLE_BEFORE = re.compile(r"\b(?:the|an?|town|shot) $", re.IGNORECASE)


def sentences(text: str, players: tuple[str, ...], speaker: str, is_expected: bool) -> list[str]:
    """The speaker's own sentences that may bear on a claim. A question keeps its mark.

    Looking for names is the slow part, so it is done only near a word that claims use, unless the line is
    short and `is_expected` to go on from a claim.
    """
    if not (is_expected and len(text) <= _SHORT_LINE):
        if not _is_telling(text):
            return []
        text = _near_telling_words(_QUOTED.sub(_unquoted, text))
    text = _with_seats(_QUOTED.sub(_unquoted, text).replace(_SEAT_MARK, ""), players, speaker)
    plain = f" {' '.join(_words(_DASH.sub(' : ', text)))} ".replace(_SEAT_MARK, "@")
    plain = plain.replace(" e . g . ", " eg ")
    plain = _ROLE.sub(
        _role_mark, _NIGHT.sub("NIGHT", plain.replace(" no one ", " nobody ").replace(" cc claim ", " cc "))
    )
    plain = _NAMED_AGAIN.sub(r"\1 and he", _BY_OWN_CHECK.sub(", i checked him", plain))
    return [f" {found} " for sentence in _SENTENCE.findall(plain) if (found := sentence.strip(" ,:"))]


def seats_in(text: str) -> list[int]:
    return [int(name[1:]) for name in re.findall(NAME, text)]


def role_of(mark: str) -> str:
    """The id of the role that a `#` or `%` word stands for."""
    return mark[1:].replace("_", " ")


def _is_telling(text: str) -> bool:
    return not _TELLING_WORDS.isdisjoint(_words(text))


def _near_telling_words(text: str) -> str:
    """`text`, less the sentences that neither hold such a word nor stand next to one that does."""
    if len(text) <= _SHORT_LINE:
        return text
    written = _WRITTEN_SENTENCE.findall(text)
    near = {place + step for place, it in enumerate(written) if _is_telling(it) for step in (-1, 0, 1, 2)}
    return "".join(it if place in near else " quote. " for place, it in enumerate(written))


def _words(text: str) -> list[str]:
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text)
    return list(map(meaning, _WORD.findall(text.lower().translate(_APOSTROPHES))))


def _with_seats(text: str, players: tuple[str, ...], speaker: str) -> str:
    pieces, done = [], 0
    for found in mentions(text, players):
        if _is_a_name(found, text):
            player = resolve(found, None)
            mark = (
                "me" if player == speaker else f"{_SEAT_MARK}{players.index(player)}" if player else "someone"
            )
            pieces += [text[done : found.start], f" {mark} "]
            done = found.end
    return "".join([*pieces, text[done:]])


def _is_a_name(found: Mention, text: str) -> bool:
    """With Hunter and Copper at the table, "the hunter" and "cop" are still roles."""
    if meaning(text[found.start : found.end].lower()) not in _NO_NAMES:
        return True
    if _ARTICLE_BEFORE.search(text[max(0, found.start - 6) : found.start]):
        return False
    written = text[found.start : found.end].casefold()
    return found.certainty is Certainty.CLEAR or any(written == it.casefold() for it in found.players)


def _unquoted(quote: re.Match[str]) -> str:
    words = quote[0].split()
    is_a_term = len(words) <= _LONGEST_QUOTED_TERM and _words(quote[0])[:1] != ["i am"]
    return f" {quote[0][1:-1]} " if is_a_term and quote[0][0] not in ">~" else " quote "


def _role_mark(found: re.Match[str]) -> str:
    name, plural = found.groups()
    mark = ("%" if name in LOOSE_NAMES else "#") + ROLE_BY_NAME[name].replace(" ", "_")
    return f"{mark} s" if plural else mark
