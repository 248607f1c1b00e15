"""How a player types: TF-IDF of runs of two to four characters, and a linear model. It needs no torch."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import msgspec

from ...weight_files import read_json
from .dialog import ALIAS
from .scoring import Scale

FILE = "spelling.json"


class Spelling(msgspec.Struct, frozen=True):
    runs: dict[str, tuple[float, float]]  # rarity and weight
    scale: Scale = Scale(0.0, 1.0)
    silence: float = 0.0

    def shares(self, texts: Sequence[str]) -> list[float]:
        """What each of a player's lines adds to the player's score."""
        counts = count_runs(texts)
        rarities = {run: self.runs[run][0] for run in counts if run in self.runs}
        each = {
            run: value * self.runs[run][1] / counts[run] for run, value in tf_idf(counts, rarities).items()
        }
        return [sum(each.get(run, 0.0) for run in _runs(text)) for text in texts]


def load(weights: Path) -> Spelling:
    return read_json(weights / FILE, Spelling, "spelling")


def tf_idf(counts: Counter[str], rarities: dict[str, float]) -> dict[str, float]:
    values = {run: (1 + math.log(count)) * rarities[run] for run, count in counts.items() if run in rarities}
    length = math.hypot(*values.values())
    return {run: value / length for run, value in values.items()}


def count_runs(texts: Sequence[str]) -> Counter[str]:
    return Counter(run for text in texts for run in _runs(text))


def _runs(text: str) -> list[str]:
    return [run for word in ALIAS.sub("@", text).split() for run in _word_runs(f" {word} ")]


@lru_cache(maxsize=2**13)
def _word_runs(word: str) -> list[str]:
    return [word[start : start + size] for size in (2, 3, 4) for start in range(len(word) - size + 1)]
