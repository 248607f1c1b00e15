"""Token sequences of unequal length, put into tensors with little padding. Torch is imported late."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    from torch import Tensor


def by_length(lengths: Sequence[int], budget: int) -> Iterator[list[int]]:
    """Indices in groups of similar length, each at most `budget` tokens once padded (or one sequence)."""
    group: list[int] = []
    for index in sorted(range(len(lengths)), key=lengths.__getitem__):
        if group and (len(group) + 1) * lengths[index] > budget:
            yield group
            group = []
        group.append(index)
    if group:
        yield group


def padded_arrays(rows: Sequence[Sequence[int]]) -> tuple[NDArray[np.int64], NDArray[np.bool_]]:
    """The rows filled up with zeros on the right, and which places are real."""
    longest = max(map(len, rows))
    values = np.array([[*row, *[0] * (longest - len(row))] for row in rows], np.int64)
    return values, np.arange(longest) < np.array([len(row) for row in rows])[:, None]


def padded(rows: Sequence[Sequence[int]]) -> tuple["Tensor", "Tensor"]:
    import torch

    values, real = padded_arrays(rows)
    return torch.from_numpy(values), torch.from_numpy(real)
