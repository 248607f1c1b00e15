"""How a player types: TF-IDF of runs of two to four characters, and a linear model. It needs no torch."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import msgspec

from ...interface import DetectorError
from .card import unusable
from .dialog import ALIAS, Labelled, by_player, require_both_sides
from .scoring import Scale

FILE = "spelling.json"
LEAST_PLAYERS = 3  # a run that fewer have typed is noise, and could be someone's private word


class Spelling(msgspec.Struct, frozen=True):
    runs: dict[str, tuple[float, float]]  # rarity and weight
    scale: Scale = Scale(0.0, 1.0)
    silence: float = 0.0

    def shares(self, texts: Sequence[str]) -> list[float]:
        """What each of a player's lines adds to the player's score."""
        counts = _count(texts)
        rarities = {run: self.runs[run][0] for run in counts if run in self.runs}
        each = {
            run: value * self.runs[run][1] / counts[run] for run, value in _vector(counts, rarities).items()
        }
        return [sum(each.get(run, 0.0) for run in _runs(text)) for text in texts]


def fit(games: Sequence[Labelled]) -> Spelling:
    from sklearn.feature_extraction import DictVectorizer
    from sklearn.linear_model import LogisticRegression

    speakers = [
        (player in game.deceivers, texts) for game in games for player, texts in by_player(game.lines).items()
    ]
    labels = [deceives for deceives, _ in speakers]
    require_both_sides(labels)
    counts = [_count(texts) for _, texts in speakers]
    typists = Counter(run for of_player in counts for run in of_player)
    rarities = {
        run: 1 + math.log((1 + len(counts)) / (1 + count))
        for run, count in typists.items()
        if count >= LEAST_PLAYERS
    }
    if not rarities:
        raise DetectorError("there is too little public chat to train on")
    columns = DictVectorizer()
    rows = columns.fit_transform([_vector(of_player, rarities) for of_player in counts])
    weights = LogisticRegression(class_weight="balanced").fit(rows, labels).coef_[0]
    named = zip(columns.feature_names_, weights.tolist(), strict=True)
    model = Spelling({run: (round(rarities[run], 3), round(weight, 4)) for run, weight in named})
    return Spelling(model.runs, Scale.of([sum(model.shares(texts)) for _, texts in speakers]))


def load(weights: Path) -> Spelling:
    try:
        return msgspec.json.decode((weights / FILE).read_bytes(), type=Spelling)
    except (OSError, msgspec.DecodeError) as error:
        raise unusable(weights / FILE) from error


def _vector(counts: Counter[str], rarities: dict[str, float]) -> dict[str, float]:
    values = {run: (1 + math.log(count)) * rarities[run] for run, count in counts.items() if run in rarities}
    length = math.hypot(*values.values())
    return {run: value / length for run, value in values.items()}


def _count(texts: Sequence[str]) -> Counter[str]:
    return Counter(run for text in texts for run in _runs(text))


def _runs(text: str) -> list[str]:
    return [run for word in ALIAS.sub("@", text).split() for run in _word_runs(f" {word} ")]


@lru_cache(maxsize=2**13)
def _word_runs(word: str) -> list[str]:
    return [word[start : start + size] for size in (2, 3, 4) for start in range(len(word) - size + 1)]
