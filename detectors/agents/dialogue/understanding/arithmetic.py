"""The sums with which players test whether a seat is a person."""

import math
import operator
import re
from fractions import Fraction

_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_NUMBERS = {word: str(value) for value, word in enumerate(_SMALL.split())} | {
    "twenty": "20",
    "hundred": "100",
}
_SIGNS = {
    **dict.fromkeys(("plus", "add"), "+"),
    **dict.fromkeys(("minus", "take away", "\u2212"), "-"),
    **dict.fromkeys(("times", "multiplied by", "x", "\u00d7"), "*"),
    **dict.fromkeys(("divided by", "over", "\u00f7"), "/"),
}
_SPELLED = re.compile(rf"(?<![a-z])({'|'.join([*_NUMBERS, *_SIGNS])})(?![a-z])")
_SUM = re.compile(r"(?<![\w.])\d{1,9}(?: ?[-+*/] ?\d{1,9}){1,5}(?!\w|\.\d)")
# With these beside it, the sum is a piece of one that is not understood, as in "(2+3)*4" or "1,000+5".
_GOES_ON_BEFORE = re.compile(r"(?:\d[ ,]|[+*/^] ?\(?|-)$")
_GOES_ON_AFTER = re.compile(r"[ ,]\d|\)? ?[-+*/^] ?[\d(]")
_SAYINGS = ("50/50", "50-50", "24/7")
_ASKING = re.compile(r"\b(what|whats|how much|solve|calculate|quick)\b|[=?+*]")
_PERCENT = re.compile(r" ?(?:%|percent) of ")
_SQUARED = re.compile(r"(\d+) squared")
_ROOT = re.compile(r"(?:square root of|sqrt) ?(\d{1,9})")
_OPERATIONS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
_READ_CHARACTERS = 200


def result(text: str) -> Fraction | None:
    """`None` if `text` asks for no sum, or for one that has no answer."""
    text = _SPELLED.sub(lambda it: (_NUMBERS | _SIGNS)[it[1]], text[:_READ_CHARACTERS].casefold())
    text = _ROOT.sub(lambda it: f"{math.isqrt(int(it[1]))}*1" if _is_square(int(it[1])) else "", text)
    text = _SQUARED.sub(r"\1*\1", _PERCENT.sub("/100*", text))
    if not ((found := _SUM.search(text)) and _ASKING.search(text)) or found[0] in _SAYINGS:
        return None
    if _GOES_ON_BEFORE.search(text, 0, found.start()) or _GOES_ON_AFTER.match(text, found.end()):
        return None
    terms = re.findall(r"[-+*/]|\d+", found[0])
    values, signs = [Fraction(it) for it in terms[::2]], terms[1::2]
    for level in ("*/", "+-"):
        while (at := next((at for at, sign in enumerate(signs) if sign in level), None)) is not None:
            if signs[at] == "/" and not values[at + 1]:
                return None
            values[at : at + 2] = [_OPERATIONS[signs.pop(at)](values[at], values[at + 1])]
    return values[0]


def _is_square(number: int) -> bool:
    return math.isqrt(number) ** 2 == number
