"""Trains PU-Lie in numpy: with so few parameters, torch's overhead would be most of each step."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ...evidence.lies.network import UNITS, Network
from ...language.encoder import Vectors

Labels = NDArray[np.bool_]


@dataclass(frozen=True)
class Training:
    """The defaults are the paper's, where it gives them."""

    loss: str = "pu"  # or "cross-entropy"
    prior: float | None = 0.05  # None estimates it from the training lines
    rate: float = 1e-3
    batch: int = 32
    epochs: int = 25
    dropout: float = 0.3
    decay: float = 0.01


class _Trainable(Network):
    def gradient(
        self, vectors: Vectors, features: Vectors, lies: Labels, prior: float | None, kept: Vectors
    ) -> Vectors:
        """Of one batch's loss: the PU risk, or cross-entropy with no `prior`. `kept` is dropout's mask."""
        standard = self._standard(features)
        units = self._units(standard) * kept
        logits = self._head(vectors, units)
        slope = (_sigmoid(logits) - lies) / len(lies) if prior is None else _pu_slope(logits, lies, prior)
        inner = np.outer(slope, self._on_units) * kept * (units > 0)
        parts = (standard.T @ inner).ravel(), inner.sum(0), slope @ units, slope @ vectors, [slope.sum()]
        return np.concatenate(parts, dtype=np.float32)


def fit(vectors: Vectors, features: Vectors, lies: Labels, training: Training, seed: int) -> Network:
    """AdamW over shuffled batches."""
    random = np.random.default_rng(seed)
    network = _untrained(vectors.shape[1], features, random)
    prior = (training.prior or float(lies.mean())) if training.loss == "pu" else None
    weights = network.parameters
    first, second = np.zeros_like(weights), np.zeros_like(weights)
    step = 0
    for _ in range(training.epochs):
        order = random.permutation(len(lies))
        kept = random.random((len(lies), UNITS), np.float32) >= training.dropout
        masks = kept.astype(np.float32) / np.float32(1 - training.dropout)
        for start in range(0, len(order), training.batch):
            at = order[start : start + training.batch]
            gradient = network.gradient(vectors[at], features[at], lies[at], prior, masks[at])
            step += 1
            first += 0.1 * (gradient - first)
            second += 0.001 * (gradient * gradient - second)
            weights *= 1 - training.rate * training.decay
            weights -= training.rate / (1 - 0.9**step) * first / (np.sqrt(second / (1 - 0.999**step)) + 1e-8)
    return network


def _untrained(width: int, features: Vectors, random: np.random.Generator) -> _Trainable:
    inputs, fused = features.shape[1], UNITS + width
    layers = [
        random.uniform(-1, 1, (size + 1) * outputs) / size**0.5
        for size, outputs in ((inputs, UNITS), (fused, 1))
    ]
    spread = features.std(0)
    return _Trainable(np.concatenate(layers, dtype=np.float32), features.mean(0), spread + (spread == 0))


def _pu_slope(logits: Vectors, lies: Labels, prior: float) -> Vectors:
    """The non-negative PU risk (Kiryo et al. 2017) with the logistic loss, differentiated by each logit.

    Every line counts as unlabelled, so that the unlabelled lines are a fair sample of all lines.
    """
    on_lies = lies * np.float32(prior / max(int(lies.sum()), 1))
    on_truths = np.float32(1 / len(lies)) - on_lies
    p = _sigmoid(logits)
    overfitted = on_truths @ np.logaddexp(0, logits) < 0  # no true risk is below zero, so step back
    slope: Vectors = -on_truths * p if overfitted else on_lies * (p - 1) + on_truths * p
    return slope


def _sigmoid(logits: Vectors) -> Vectors:
    p: Vectors = (1 + np.tanh(logits / 2)) / 2
    return p
