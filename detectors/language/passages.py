"""Runs a GPT-2 model over passages that grow, reading each token once."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from cachetools import LRUCache
from torch import Tensor
from transformers import DynamicCache

from .batching import by_length, padded

MEMORY_BYTES = 256 * 2**20
_BATCH_TOKENS = 512
_BATCH_PASSAGES = 8  # each brings its memory into the batch


class Passage(NamedTuple):
    before: tuple[int, ...]  # read by an earlier call, with luck
    new: tuple[int, ...]


class PassageReader:
    """Keeps the attention keys and values of recent passages, filed under their tokens.

    A passage that has dropped out is read again from its start, with the same result.
    """

    def __init__(self, model: Any, memory_bytes: int = MEMORY_BYTES) -> None:
        self._model = model
        # Each is by layer, key or value, head and token.
        self.memory: LRUCache[tuple[int, ...], Tensor] = LRUCache(memory_bytes, lambda held: held.nbytes)

    @torch.no_grad()
    def states(self, passages: Sequence[Passage]) -> list[Tensor]:
        """For each passage, the last layer at its new tokens."""
        pasts = [self.memory.pop(passage.before, None) for passage in passages]
        rows = [
            new if past is not None else before + new
            for (before, new), past in zip(passages, pasts, strict=True)
        ]
        found: dict[int, Tensor] = {}
        sizes = [max(len(row), _BATCH_TOKENS // _BATCH_PASSAGES) for row in rows]
        for batch in by_length(sizes, _BATCH_TOKENS):
            results = self._run([pasts[index] for index in batch], [rows[index] for index in batch])
            for index, (states, memory) in zip(batch, results, strict=True):
                before, new = passages[index]
                found[index], pasts[index] = states[-len(new) :], None
                if memory.nbytes <= self.memory.maxsize:
                    self.memory[before + new] = memory
        return [found[index] for index in range(len(passages))]

    def _run(self, pasts: list[Tensor | None], rows: list[tuple[int, ...]]) -> list[tuple[Tensor, Tensor]]:
        """Pasts are padded on the left and new tokens on the right, so each passage is one unbroken span."""
        ids, real = padded(rows)
        lengths = [0 if past is None else past.shape[3] for past in pasts]
        joint, starts = max(lengths), torch.tensor(lengths)[:, None]
        cache = DynamicCache()
        if known := [(row, past) for row, past in enumerate(pasts) if past is not None]:
            layers, _, heads, _, width = known[0][1].shape
            block = known[0][1].new_zeros(layers, 2, len(rows), heads, joint, width)
            for row, past in known:
                block[:, :, row, :, joint - lengths[row] :] = past
            for layer, (keys, values) in enumerate(block):
                cache.update(keys, values, layer)
        device = self._model.device
        states = self._model(
            ids.to(device),
            cache,  # by position: its name differs between releases of transformers
            attention_mask=torch.cat([torch.arange(joint) >= joint - starts, real], 1).to(device),
            position_ids=((starts + torch.arange(ids.shape[1])) * real).to(device),
            use_cache=True,
        ).last_hidden_state
        results = []
        for row, tokens in enumerate(rows):
            span = slice(joint - lengths[row], joint + len(tokens))
            parts = [part[row, :, span] for keys, values, *_ in cache for part in (keys, values)]
            results.append((states[row, : len(tokens)], torch.stack(parts).view(-1, 2, *parts[0].shape)))
        return results
