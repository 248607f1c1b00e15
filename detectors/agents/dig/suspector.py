"""The Suspector: who looks like a deceiver."""

from ...history import Tally
from . import features
from .model import Dig, score


def evidence(tally: Tally, game: str, viewer: str | None) -> features.Features:
    """Pirate has one discussion and no open votes, so its SVM gets only that much of a Mafia game."""
    if game == "pirate":
        return features.of_talk(tally.today.lines, tally, viewer)
    return features.of_game(tally, viewer)


def suspicions(dig: Dig, tally: Tally, game: str, viewer: str) -> dict[str, float]:
    """The SVM's score of each living player but the viewer."""
    vectors = evidence(tally, game, viewer)
    return {p: score(dig.suspectors[game], vector) for p, vector in vectors.items() if p != viewer}
