"""The Context Selection Network over the answers of a game."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from ...interface import LineScores, Unread
from ...language.encoder import encoder
from ..lies.files import LieModelCard, read_network
from . import pairing

NAME = "csn"
WINDOW = 10  # pairs that are read together; the paper's dialogues have 7 to 10


class AnswerReader:
    def __init__(self, weights: Path, card: LieModelCard) -> None:
        import torch

        from .network import Csn

        self._weights = weights
        self._card = card
        self._encoder = encoder(card.encoder)
        self._network = Csn(self._encoder.width)
        with read_network(weights, NAME) as arrays:
            self._network.load_state_dict({name: torch.tensor(array) for name, array in arrays.items()})

    def read(self, batch: Sequence[Unread]) -> list[list[LineScores]]:
        """An answer is read after its speaker's earlier ones. Any other line is unscored and unflagged."""
        rows: dict[tuple[str, str], int] = {}
        windows, places = [], []
        for game, unread in enumerate(batch):
            lines = unread.view.lines
            dialogues: dict[str, list[tuple[str, str]]] = defaultdict(list)
            for answer, question in pairing.answers(unread.view, self._weights).items():
                dialogue = dialogues[lines[answer].player]
                dialogue.append((lines[question].text, lines[answer].text))
                if answer >= unread.start:
                    read = partial(self._card.as_read, players=unread.view.players)
                    window = ((read(asked), read(said)) for asked, said in dialogue[-WINDOW:])
                    windows.append([rows.setdefault(pair, len(rows)) for pair in window])
                    places.append((game, answer - unread.start, question))

        vectors = self._encoder.embed([text for pair in rows for text in pair])
        logits = self._network.log_odds(vectors.reshape(-1, 2, self._encoder.width), windows, last_only=True)
        scores: list[list[LineScores]] = [
            [{"flagged": 0.0} for _ in unread.view.lines[unread.start :]] for unread in batch
        ]
        for (game, at, question), logit in zip(places, logits.tolist(), strict=True):
            scores[game][at] = {**self._card.scores(logit), "question": float(question)}
        return scores
