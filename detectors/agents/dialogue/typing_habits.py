"""How one agent types. Its habits last the whole game, as a person's do."""

import re
from random import Random

_LONG_WORD = re.compile(r"(?<![{\w])[a-z]{4,}")
_NEEDLESS_APOSTROPHE = re.compile(r"(?<!\bwe)(?<!\bi)'|(?<=\bi)'(?=m)")  # "we'll" would become "well"
_SENTENCE_START = re.compile(r"^[a-z]|(?<=[.?!] )[a-z]|\bi(?=m?\b)")
_KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_ENDINGS = ("!", "!", "!!", "...", "..", " lol", " haha", " guys")
_SPELLED_OUT = {"i'm": "i am", "you're": "you are", "we're": "we are", "it's": "it is"}

_WRITTEN_OUT = {short.replace("'", ""): long for short, long in _SPELLED_OUT.items()} | {"u": "you"}


def spelled_out(plain: str) -> str:
    """Undoes the habits that change words, in a text without apostrophes."""
    return " ".join(_WRITTEN_OUT.get(word, word) for word in plain.split())


class TypingHabits:
    def __init__(self, rng: Random, careful: bool) -> None:
        """A `careful` agent has nobody to fool about being one, so it types to be read."""
        self.capitals = rng.random() < (0.5 if careful else 0.35)
        self.capital_names = careful or self.capitals or rng.random() < 0.15
        self._apostrophes = careful or rng.random() < (0.7 if self.capitals else 0.3)
        self._capital_i = rng.random() < 0.3
        self._commas = careful or rng.random() < (0.6 if self.capitals else 0.15)
        self._spells_out = rng.random() < 0.15
        self._shorthand = not (careful or self.capitals) and rng.random() < 0.15
        self._typo_rate = 0 if careful else rng.uniform(0.02, 0.3)
        self._stop_rate = 0.3 if self.capitals and rng.random() < 0.2 else 0
        self._shout_rate = 0 if careful else rng.choice((0, 0, 0.02, 0.02, 0.08))
        self._ending, self._ending_rate = rng.choice(_ENDINGS), 0 if careful else rng.uniform(0, 0.12)
        self._stretch_rate = 0 if careful else rng.choice((0, 0, 0.05, 0.12))

    def type(self, frame: str, rng: Random, exact: bool) -> str:
        """`frame` is in lower case, and its {slots} stay as they are. An `exact` one gets no typo."""
        if self._spells_out:
            frame = " ".join(_SPELLED_OUT.get(word, word) for word in frame.split())
        if not self._apostrophes:
            frame = _NEEDLESS_APOSTROPHE.sub("", frame)
        if not self._commas:
            frame = frame.replace(",", "")
        if self._shorthand:
            frame = re.sub(r"\byou\b(?!')", "u", frame)
        if rng.random() < self._typo_rate and not exact:
            frame = _mistype(frame, rng)
        if rng.random() < self._stretch_rate and frame[-1].isalpha() and not exact:
            frame += frame[-1] * rng.randint(2, 4)
        if rng.random() < self._ending_rate and (frame[-1].isalpha() or frame[-1] == "}"):
            frame += self._ending
        if rng.random() < self._stop_rate and frame[-1].isalpha():
            frame += "."
        if rng.random() < self._shout_rate:
            return frame.upper()
        frame = re.sub(r"\bi(?=m?\b)", "I", frame) if self._capital_i else frame
        return _SENTENCE_START.sub(lambda letter: letter[0].upper(), frame) if self.capitals else frame


def _mistype(frame: str, rng: Random) -> str:
    """A letter of a longer word is dropped, doubled, swapped with the next or missed by a key."""
    words = list(_LONG_WORD.finditer(frame))
    if not words:
        return frame
    word = rng.choice(words)
    at = rng.randrange(word.start() + 1, word.end() - 1)
    first, second = frame[at], frame[at + 1]
    row = next(row for row in _KEYBOARD if first in row)
    beside = row[abs(row.index(first) - 1)]
    slips = [second, first + first + second, second + first, beside + second, first + beside + second]
    return frame[:at] + rng.choice(slips) + frame[at + 2 :]
