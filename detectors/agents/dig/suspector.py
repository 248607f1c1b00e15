"""The Suspector: who looks like a deceiver."""

from games.catalog import GAMES

from ...history import History
from . import features
from .model import Dig, score


def evidence(history: History, game: str, viewer: str | None) -> features.Features:
    """Pirate has one discussion and no open votes, so its SVM gets only that much of a Mafia game."""
    if not any(phase.public_votes for phase in GAMES[game].phases.values()):
        return features.of_talk(history.today.lines, history, viewer)
    return features.of_game(history, viewer)


def suspicions(dig: Dig, history: History, game: str, viewer: str) -> dict[str, float]:
    """The SVM's score of each living player but the viewer."""
    vectors = evidence(history, game, viewer)
    return {p: score(dig.suspectors[game], vector) for p, vector in vectors.items() if p != viewer}
