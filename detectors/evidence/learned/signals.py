"""Things that one player does to another, and the ways in which they count for a team."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, Self

import numpy as np

from ...inference.teams import Floats


class Signal(NamedTuple):
    """One number for each team, which gets one weight."""

    act: str
    # Whether it counts when the team holds the one who did it, the one it was done to, or both.
    side: Literal["by", "to", "both"]

    @property
    def name(self) -> str:
        return f"{self.act}_{self.side}"


class Instance(NamedTuple):
    """One act, as a reason cites it."""

    player: str
    other: str
    day: int
    times: int  # that `player` has done it to `other`
    text: str = ""
    wagon: int = 0  # the votes that `other` had


class Acts:
    """How much of each act every player has done to every other, and the last time that they did."""

    def __init__(self, acts: Sequence[str], column: Mapping[str, int]) -> None:
        self._row = {act: row for row, act in enumerate(acts)}
        self._column = column
        self.amounts = np.zeros((len(acts), len(column), len(column)))
        self.last: dict[str, dict[tuple[str, str], Instance]] = {act: {} for act in acts}  # oldest first

    def add(
        self,
        act: str,
        player: str,
        other: str,
        day: int,
        *,
        amount: float = 1,
        expected: Floats | None = None,
        text: str = "",
        wagon: int = 0,
    ) -> None:
        """`expected` is each player's chance of being `other`. Given it, passing someone over counts too."""
        amounts = self.amounts[self._row[act], self._column[player]]
        amounts[self._column[other]] += amount
        if expected is not None:
            amounts -= amount * expected
        before = self.last[act].pop((player, other), None)
        times = before.times + 1 if before else 1
        self.last[act][player, other] = Instance(player, other, day, times, text, wagon)

    def copy(self) -> Self:
        copied = type(self)(list(self._row), self._column)
        copied.amounts = self.amounts.copy()
        copied.last = {act: dict(instances) for act, instances in self.last.items()}
        return copied

    def values(self, signals: Sequence[Signal]) -> Floats:
        """By signal, player and player: a team's value is the sum over its members' rows and columns.

        So what counts for one player is on the diagonal. Amounts are damped, or a long game would be certain.
        """
        amounts = self.amounts[[self._row[signal.act] for signal in signals]]
        sides = np.array([signal.side for signal in signals])[:, None]
        values: Floats = np.arcsinh(amounts + amounts.transpose(0, 2, 1)) / 2 * (sides == "both")[..., None]
        seats = np.arange(len(self._column))
        alone = amounts.sum(axis=2) * (sides == "by") + amounts.sum(axis=1) * (sides == "to")
        values[:, seats, seats] = np.arcsinh(alone)
        return values


def by_team(values: Floats, teams: Floats) -> Floats:
    """Each team's sum of `values`, whose last two axes are players."""
    return np.asarray(((teams @ values) * teams).sum(axis=-1))
