"""The network of the paper: context selector, two BiGRUs and the pair classifier. Imports torch."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from ...language.batching import padded
from ...language.encoder import Vectors

HIDDEN = 32
DROPOUT = 0.3
_SCORING_BATCH = 256


class Batch(NamedTuple):
    pairs: Tensor  # [dialogue, pair, question or answer, width], each vector of length 1
    real: Tensor  # [dialogue, pair]

    @classmethod
    def of(cls, vectors: Vectors, dialogues: Sequence[Sequence[int]]) -> "Batch":
        """Each dialogue lists its rows of `vectors`."""
        rows, real = padded(dialogues)
        return cls(torch.from_numpy(vectors)[rows], real)


class Csn(nn.Module):
    gamma: Tensor

    def __init__(self, width: int, gamma: float = 0.0) -> None:
        super().__init__()
        self.register_buffer("gamma", torch.tensor(gamma))
        self.questions = nn.GRU(width, HIDDEN, batch_first=True, bidirectional=True)
        self.answers = nn.GRU(width, HIDDEN, batch_first=True, bidirectional=True)
        self.dropout = nn.Dropout(DROPOUT)
        self.classifier = nn.Linear(4 * HIDDEN, 2)
        self.scale = width**0.5 / 4  # a unit vector's entries are too small for a GRU's first weights

    def forward(self, batch: Batch, last_only: bool = False) -> Tensor:
        """The two classes' logits for each pair in order, or for the last of each dialogue."""
        if last_only:
            targets = batch.real.sum(1, keepdim=True) - 1
        else:
            targets = torch.arange(batch.real.shape[1]).expand_as(batch.real)
        states = self._encode(batch, targets, self.select(batch, targets))
        logits: Tensor = self.classifier(self.dropout(states[batch.real.gather(1, targets)]))
        return logits

    def select(self, batch: Batch, targets: Tensor) -> Tensor:
        """[dialogue, target, pair]: whether the pair's answer is like enough to the target's to be kept."""
        answers = batch.pairs[:, :, 1]
        cosines = answers.take_along_dim(targets[..., None], 1) @ answers.mT
        return (cosines.sigmoid() >= self.gamma) | (targets[..., None] == torch.arange(answers.shape[1]))

    def _encode(self, batch: Batch, targets: Tensor, kept: Tensor) -> Tensor:
        """What both BiGRUs put out at each target, reading the dialogue masked for that target.

        Calling the GRUs would project every sentence again for every target. Here each is projected once,
        and the four directions step together.
        """

        def stacked(name: str) -> Tensor:
            grus = self.questions, self.answers
            return torch.stack([getattr(gru, f"{name}_l0{way}") for way in ("", "_reverse") for gru in grus])

        def both_ways(forwards: Tensor, backwards: Tensor) -> Tensor:
            return torch.stack([forwards, forwards, backwards.flip(-1), backwards.flip(-1)]).unsqueeze(3)

        places = torch.arange(batch.real.shape[1])
        sentences = batch.pairs.repeat(1, 1, 2, 1) * self.scale
        projected = torch.einsum("dpgw,ghw->pgdh", sentences, stacked("weight_ih"))
        projected = torch.cat([projected[:, :2], projected[:, 2:].flip(0)], 1).unsqueeze(3)
        reads = both_ways(places <= targets[..., None], (places >= targets[..., None]) & batch.real[:, None])
        inner, bias, inner_bias = stacked("weight_hh").mT, stacked("bias_ih"), stacked("bias_hh")

        state = torch.zeros(4, *targets.shape, HIDDEN)
        for step, keep, read in zip(
            projected, both_ways(kept, kept).unbind(-1), reads.unbind(-1), strict=True
        ):
            given = (step * keep + bias[:, None, None]).chunk(3, -1)
            held = (
                inner_bias[:, None]
                .baddbmm(state.flatten(1, 2), inner)
                .view(4, *targets.shape, -1)
                .chunk(3, -1)
            )
            reset, update = (given[0] + held[0]).sigmoid(), (given[1] + held[1]).sigmoid()
            state = torch.where(read, (given[2] + reset * held[2]).tanh().lerp(state, update), state)
        return state[[0, 2, 1, 3]].permute(1, 2, 0, 3).flatten(2)

    def log_odds(
        self, vectors: Vectors, dialogues: Sequence[Sequence[int]], last_only: bool = False
    ) -> Vectors:
        """Of a lie, for the pairs in the order that `forward` gives them."""
        self.eval()
        found = [np.zeros(0, np.float32)]
        with torch.inference_mode():
            for start in range(0, len(dialogues), _SCORING_BATCH):
                logits = self(Batch.of(vectors, dialogues[start : start + _SCORING_BATCH]), last_only)
                found.append((logits[:, 1] - logits[:, 0]).numpy())
        return np.concatenate(found)
