"""PU-Lie's network: FeatureNet, and a linear head over its units and a frozen embedding."""

import numpy as np

from ...language.encoder import Vectors

UNITS = 32


class Network:
    def __init__(self, parameters: Vectors, centre: Vectors, spread: Vectors) -> None:
        self.parameters = parameters  # one flat array, so that an optimiser step is a few operations
        self.centre, self.spread = centre, spread  # of the features, over the training lines
        inner, self._inner_bias, self._on_units, self._on_text, self._bias = np.split(
            parameters, [*np.cumsum([len(centre) * UNITS, UNITS, UNITS]), -1]
        )
        self._inner = inner.reshape(-1, UNITS)

    def __call__(self, vectors: Vectors, features: Vectors) -> Vectors:
        """One logit a line."""
        return self._head(vectors, self._units(self._standard(features)))

    def _standard(self, features: Vectors) -> Vectors:
        return (features - self.centre) / self.spread

    def _units(self, standard: Vectors) -> Vectors:
        units: Vectors = np.maximum(standard @ self._inner + self._inner_bias, 0)
        return units

    def _head(self, vectors: Vectors, units: Vectors) -> Vectors:
        logits: Vectors = vectors @ self._on_text + units @ self._on_units + self._bias
        return logits
