"""Sums over worlds. A world gives each seat a role, and a team's weight is that of the worlds that have it.

What is known or claimed comes as factors: how likely it is, for each seat and each role of that seat. Given
a team, the two sides are dealt apart. Each side is summed seat by seat, keeping count of the roles taken, so
the cost grows with the roles that matter and not with the ways to deal them.
"""

import math
from collections.abc import Mapping
from functools import reduce
from typing import NamedTuple

import numpy as np

from .role_prior import SECOND_HOLDER, RolePrior
from .teams import Flags, Floats

# Stands for the log of 0. It is finite so that facts that contradict each other still leave a best team.
CONTRADICTION = -1e4
# The sum is exact within these. Past them the least contested roles are pooled: a seat draws from the pool
# without using up its role, which can allow a team that the exact sum rules out, but never the reverse.
MOST_COUNTS = 64  # combinations of how many of each role are taken
MOST_CELLS = 1_000_000  # those combinations, times the cases, times the ways to share the seats out


class _Kind(NamedTuple):
    """Roles that no factor tells apart."""

    factors: Floats  # by case and seat
    amount: float
    scarce: bool


def team_log_weights(prior: RolePrior, known: Mapping[int, int], factors: Floats, teams: Floats) -> Floats:
    """The log of each team's weight, summed over its worlds and over the cases.

    `factors` is by case, seat and role. The cases exclude each other, and let one seat's factors depend on
    another's role. `known` maps seats to the places of their roles, and `prior` is that of the other seats.
    """
    total = np.zeros((len(factors), len(teams)))
    for deceives in (False, True):
        held = (prior.deceives == deceives) & (prior.amounts > 0)
        of_side = factors[:, :, held] if held.any() else np.ones((*factors.shape[:2], 1))
        varies = (of_side != of_side[:, :, :1]).any(axis=(0, 2))
        varies[list(known)] = False
        fixed = np.where(varies, 1.0, of_side[:, :, 0])
        for seat, place in known.items():
            fixed[:, seat] = factors[:, seat, place] * (prior.deceives[place] == deceives)
        logs = _log(fixed)
        total += logs @ teams.T if deceives else logs.sum(axis=1, keepdims=True) - logs @ teams.T
        if varies.any():
            kinds = _kinds(of_side[:, varies], prior.amounts[held], prior.scarce[held])
            total += _deal(kinds, prior.is_lineup, teams[:, varies] == 1, deceives)
    best = total.max(axis=0)
    return np.asarray(best + np.log(np.exp(total - best).sum(axis=0)))


def _kinds(factors: Floats, amounts: Floats, scarce: Flags) -> list[_Kind]:
    """The one with most seats comes first, and then those that seats compete for most."""
    places: dict[bytes, list[int]] = {}
    for place in range(len(amounts)):
        places.setdefault(factors[:, :, place].tobytes(), []).append(place)
    kinds = [
        _Kind(factors[:, :, alike[0]], amounts[alike].sum(), len(alike) == 1 and bool(scarce[alike[0]]))
        for alike in places.values()
    ]
    largest, *others = sorted(kinds, key=lambda kind: -kind.amount)
    of_seat = np.maximum(factors @ amounts, 1e-300)
    return [largest, *sorted(others, key=lambda kind: -(kind.factors / of_seat).max(axis=0).sum())]


def _deal(kinds: list[_Kind], is_lineup: bool, in_team: Flags, deceives: bool) -> Floats:
    """The log weight of one side, by case and team. `in_team` is by team and seat."""
    cases, seats = kinds[0].factors.shape
    most_in_team = int(in_team.sum(axis=1).max())
    ways = sum(math.comb(seats, count) for count in range(most_in_team + 1))
    room = min(MOST_COUNTS, MOST_CELLS // (cases * ways))
    counted, pooled = _split(kinds, is_lineup, most_in_team if deceives else seats, room)
    steps, taken = _steps([draw for _, draw in counted])
    in_pool, in_all = sum(kind.amount for kind in pooled), sum(kind.amount for kind in kinds)
    of_pool = sum(kind.factors * kind.amount for kind in pooled) / (in_pool if is_lineup else 1)
    by_step = np.stack([of_pool, *(kind.factors for kind, _ in counted)], axis=-1)

    # A row stands for the teams that share out the seats so far in one way.
    weights = np.zeros((cases, 1, len(taken)))
    weights[:, :, 0] = 1
    members, row_of_team = np.zeros(1, int), np.zeros(len(in_team), int)
    for seat in range(seats):
        step = np.tensordot(by_step[:, seat], steps, 1)
        has_room = members < most_in_team
        joined = weights[:, has_room]
        weights = np.concatenate([weights, joined @ step] if deceives else [weights @ step, joined], axis=1)
        row_if_joined = len(members) + has_room.cumsum() - 1
        row_of_team = np.where(in_team[:, seat], row_if_joined[row_of_team], row_of_team)
        members = np.concatenate([members, members[has_room] + 1])

    drawn = members if deceives else seats - members
    if is_lineup:
        from_pool = np.maximum(drawn[:, None] - taken, 0)
        by_row = (weights * _orders(in_pool, seats)[from_pool]).sum(axis=2)
        by_row /= np.maximum(_orders(in_all, seats)[drawn], 1)
    else:
        by_row = weights.sum(axis=2) / in_all**drawn
    return _log(by_row)[:, row_of_team]


def _split(
    kinds: list[_Kind], is_lineup: bool, most_drawn: int, room: int
) -> tuple[list[tuple[_Kind, Floats]], list[_Kind]]:
    """The kinds that are counted, each with the weight of going from one count to another; and the pool."""
    counted, pooled = [], [kinds[0]]
    for kind in kinds[1:]:
        if is_lineup:
            draw = np.diag(kind.amount - np.arange(min(kind.amount, most_drawn)), k=1)
        else:
            draw = kind.amount * np.array([[0, 1], [0, SECOND_HOLDER]])
        if (is_lineup or kind.scarce) and len(draw) <= room:
            counted.append((kind, draw))
            room //= len(draw)
        else:
            pooled.append(kind)
    return counted, pooled


def _steps(draws: list[Floats]) -> tuple[Floats, np.typing.NDArray[np.int_]]:
    """How a draw from the pool, and of each kind, changes the counts; and how many each count has taken."""
    sizes = [len(draw) for draw in draws]
    steps = [np.eye(math.prod(sizes))]
    for at, draw in enumerate(draws):
        steps.append(
            np.kron(np.kron(np.eye(math.prod(sizes[:at])), draw), np.eye(math.prod(sizes[at + 1 :])))
        )
    taken = reduce(np.add.outer, map(np.arange, sizes), np.zeros(1, int))
    return np.array(steps), taken.ravel()


def _orders(cards: float, most: int) -> Floats:
    """The ways to deal 0, 1 and up to `most` of so many cards in order."""
    return np.array([math.perm(round(cards), count) for count in range(most + 1)], float)


def _log(weights: Floats) -> Floats:
    return np.asarray(np.log(weights, out=np.full(weights.shape, CONTRADICTION), where=weights > 0))
