"""Embeddings of the public corpora, kept on disk: BERT takes minutes over them, and training seconds."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from ...evidence.lies.files import save_arrays
from ...language import hub
from ...language.encoder import MAX_TOKENS, SMALL, Vectors, encoder
from ..jobs import digest, progress

_CHUNK = 1024


def cached(texts: Sequence[str], name: str, cache: Path) -> Vectors:
    """One row a text, not scaled. An interrupted run keeps the chunks that it finished."""
    if not texts:
        return _embed(texts, name)
    distinct = sorted(set(texts), key=lambda text: (len(text), text))
    chunks = [distinct[start : start + _CHUNK] for start in range(0, len(distinct), _CHUNK)]
    found = []
    for chunk in progress(chunks, f"embedding with {name}"):
        key = digest(hub.version(name), MAX_TOKENS, chunk)
        path = cache / "embeddings" / f"{key}.safetensors"
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            save_arrays(path, {"vectors": _embed(chunk, name)})
        found.append(load_file(path)["vectors"])
    row = {text: at for at, text in enumerate(distinct)}
    return np.concatenate(found)[[row[text] for text in texts]]


def unit(vectors: Vectors) -> Vectors:
    scaled: Vectors = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
    return scaled


def _embed(texts: Sequence[str], name: str) -> Vectors:
    if name == SMALL:  # exactly as games embed it
        return encoder(name).embed(texts, unit=False)

    import torch

    from ...language import precision

    dtype = precision.for_corpora()
    with torch.autocast("cpu", torch.bfloat16, enabled=dtype == torch.bfloat16):
        return encoder(name).embed(texts, unit=False)
