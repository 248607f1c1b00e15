"""Token sequences of unequal length, put into tensors with little padding."""

from collections.abc import Iterator, Sequence

import torch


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


def padded(rows: Sequence[Sequence[int]]) -> tuple[torch.Tensor, torch.Tensor]:
    """The rows filled up with zeros on the right, and which places are real."""
    longest = max(map(len, rows))
    values = torch.tensor([[*row, *[0] * (longest - len(row))] for row in rows], dtype=torch.long)
    return values, torch.arange(longest) < torch.tensor([len(row) for row in rows])[:, None]
