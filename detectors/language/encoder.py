"""Frozen sentence encoders, one of each a process. A runtime is imported when one is first asked for."""

from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np
from cachetools import LRUCache
from numpy.typing import NDArray

from . import hub, runtimes
from .batching import by_length, padded_arrays

SMALL = "sentence-transformers/all-MiniLM-L6-v2"
SMALL_FOR_ONNX = "Xenova/all-MiniLM-L6-v2"  # the same weights, and faster than in torch
BERT = "google-bert/bert-base-uncased"  # the papers' own
MAX_TOKENS = 128
CACHE_BYTES = 32 * 2**20
MAX_CHARACTERS = 8 * MAX_TOKENS  # a cache key stays small, however long the line
_BATCH_TOKENS = 512

Vectors = NDArray[np.float32]


class Encoder:
    """The mean of a model's last layer over a text's first `MAX_TOKENS` tokens. Recent texts are cached."""

    def __init__(self, name: str = SMALL, cache_bytes: int = CACHE_BYTES) -> None:
        self._run = runtimes.in_onnx(SMALL_FOR_ONNX) if name == SMALL else runtimes.in_torch(name)
        self._tokenizer = hub.tokenizer(name)
        self._tokenizer.enable_truncation(MAX_TOKENS)
        self.width: int = self._run(*padded_arrays([[0]])).shape[-1]
        self._cache: LRUCache[str, Vectors] = LRUCache(max(1, cache_bytes // (4 * self.width)))

    def embed(self, texts: Sequence[str], unit: bool = True) -> Vectors:
        """One row a text; of length 1 if `unit`. Pass many texts at once: they are batched by length."""
        keys = [text[:MAX_CHARACTERS] for text in texts]
        found = {key: self._cache[key] for key in keys if key in self._cache}
        found.update(self._encode([key for key in dict.fromkeys(keys) if key not in found]))
        self._cache.update((key, found[key]) for key in keys)
        rows = np.array([found[key] for key in keys], np.float32).reshape(-1, self.width)
        return of_length_one(rows) if unit else rows

    def forget(self) -> None:
        self._cache.clear()

    def _encode(self, texts: list[str]) -> Iterator[tuple[str, Vectors]]:
        tokens = [self._tokenizer.encode(text).ids for text in texts]
        for batch in by_length([len(ids) for ids in tokens], _BATCH_TOKENS):
            states = self._run(*padded_arrays([tokens[index] for index in batch]))
            for index, row in zip(batch, states, strict=True):
                yield texts[index], row[: len(tokens[index])].mean(0)


def of_length_one(vectors: Vectors) -> Vectors:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True))


def encoder(name: str = SMALL) -> Encoder:
    """The process's one encoder of that name (a model on the Hugging Face hub, or a folder)."""
    return _shared(name)


@cache
def _shared(name: str) -> Encoder:
    return Encoder(name)
