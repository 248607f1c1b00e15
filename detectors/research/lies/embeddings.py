"""Embeddings of the public corpora, kept on disk: BERT takes minutes over them, and training seconds."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

import msgspec
import numpy as np
from safetensors.numpy import load_file

from ...evidence.lies.files import save_arrays
from ...language.encoder import MAX_TOKENS, SMALL, Vectors, encoder
from ..jobs import progress

_CHUNK = 1024


def cached(texts: Sequence[str], name: str, cache: Path) -> Vectors:
    """One row a text, not scaled. An interrupted run keeps the chunks that it finished."""
    distinct = sorted(set(texts), key=lambda text: (len(text), text))
    chunks = [distinct[start : start + _CHUNK] for start in range(0, len(distinct), _CHUNK)]
    found = []
    for chunk in progress(chunks, f"embedding with {name}"):
        key = hashlib.sha256(msgspec.json.encode([_version(name), MAX_TOKENS, chunk])).hexdigest()[:24]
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


def _version(name: str) -> object:
    """A model in a folder may be replaced under the same name."""
    weights = Path(name) / "model.safetensors"
    return (str(weights.resolve()), weights.stat().st_mtime_ns) if weights.is_file() else name


def _embed(texts: Sequence[str], name: str) -> Vectors:
    if name == SMALL:  # exactly as games embed it
        return encoder(name).embed(texts, unit=False)

    import torch

    # Where the CPU has bfloat16, BERT is three times as fast in it, at a cosine of 0.9999 with float32.
    quick = torch.cpu._is_avx512_bf16_supported()
    with torch.autocast("cpu", torch.bfloat16, enabled=quick):
        return encoder(name).embed(texts, unit=False)
