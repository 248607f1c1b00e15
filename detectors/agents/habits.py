"""How one agent types. Its habits last the whole game, as a person's do."""

import re
from dataclasses import dataclass
from random import Random

_LONG_WORD = re.compile(r"(?<![{\w])[a-z]{5,}")


@dataclass(frozen=True)
class Habits:
    capitals: bool
    apostrophes: bool
    shorthand: bool
    typo_rate: float

    @classmethod
    def of(cls, dice: Random, careful: bool) -> "Habits":
        capitals = dice.random() < 0.4
        return cls(
            capitals=capitals,
            apostrophes=dice.random() < (0.8 if capitals else 0.3),
            shorthand=not capitals and dice.random() < 0.15,
            typo_rate=0 if careful else dice.uniform(0, 0.12),
        )

    def name(self, name: str) -> str:
        return name if self.capitals else name.lower()

    def type(self, frame: str, dice: Random) -> str:
        """`frame` is in lower case, and its {slots} stay as they are."""
        if not self.apostrophes:
            frame = frame.replace("'", "")
        if self.shorthand:
            frame = re.sub(r"\byou\b(?!')", "u", frame)
        if dice.random() < self.typo_rate and (words := list(_LONG_WORD.finditer(frame))):
            at = dice.randrange(1, 4) + dice.choice(words).start()
            slip = dice.choice(["", frame[at] * 2, frame[at + 1] + frame[at]])
            frame = frame[:at] + slip + frame[at + 1 + (len(set(slip)) == 2) :]
        if self.capitals:
            frame = re.sub(r"^[a-z]|(?<=[.?!] )[a-z]|\bi(?=m?\b)", lambda letter: letter[0].upper(), frame)
        return frame
