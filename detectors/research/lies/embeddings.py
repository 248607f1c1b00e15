"""Embeddings of the public corpora, kept on disk: BERT takes minutes over them, and training seconds."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from pathlib import Path

import numpy as np
from safetensors.numpy import load, save

from ...language import hub
from ...language.encoder import MAX_TOKENS, SMALL, Vectors, encoder, of_length_one
from ..caching import digest, kept
from ..jobs import progress

_CHUNK = 1024


def cached(texts: Sequence[str], name: str, cache: Path, unit: bool = True) -> Vectors:
    """As `Encoder.embed`. An interrupted run keeps the chunks that it finished."""
    if not texts:
        return encoder(name).embed(texts)
    distinct = sorted(set(texts), key=lambda text: (len(text), text))
    chunks = [distinct[start : start + _CHUNK] for start in range(0, len(distinct), _CHUNK)]
    found = []
    for chunk in progress(chunks, f"embedding with {name}"):
        path = cache / "embeddings" / f"{digest(hub.version(name), MAX_TOKENS, chunk)}.safetensors"
        found.append(load(kept(path, partial(_embed, chunk, name)))["vectors"])
    row = {text: at for at, text in enumerate(distinct)}
    vectors = np.concatenate(found)[[row[text] for text in texts]]
    return of_length_one(vectors) if unit else vectors


def _embed(texts: Sequence[str], name: str) -> bytes:
    with nullcontext() if name == SMALL else _quickly():  # that one is embedded exactly as in games
        return save({"vectors": encoder(name).embed(texts, unit=False)})


def _quickly() -> AbstractContextManager[object]:
    import torch

    from ...language import precision

    return torch.autocast("cpu", torch.bfloat16, enabled=precision.for_corpora() == torch.bfloat16)
