"""How likely each seat is to hold each role, given how likely it is to be of either side.

Summing the worlds again for every seat and role would be too slow. So each seat's own evidence is scaled, by
rows and columns in turn, until it fits both the posterior of the sides and the line-up.
"""

from collections.abc import Callable, Sequence

import numpy as np

from games.mafia.roles import MafiaRole

from .claim_model import ClaimRates, Story, claim_factors
from .facts import Facts
from .teams import Floats

_ROUNDS = 12
_SURE = 0.9
_TINY = 1e-12


class RoleChances:
    def __init__(self, facts: Facts, told: Sequence[Story], rates: ClaimRates, p: Floats) -> None:
        """`p` is each seat's probability of being a deceiver."""
        self._column, self.roles = facts.column, facts.prior.roles
        factors = facts.factors.copy()
        for story in told:
            seat = facts.column[story.player]
            factors[seat] *= claim_factors(story, facts, rates)
            doubt = max(p[seat], rates.wrong_report)
            for it in story.clues:
                factors[facts.column[it.clue.player]] *= doubt + (1 - doubt) * it.ratio
        unknown = [seat for seat in range(len(p)) if seat not in facts.known]
        self._chances = np.zeros_like(factors)  # by seat and role
        self._chances[unknown] = _fitted(factors[unknown], facts, p[unknown])
        for seat, place in facts.known.items():
            self._chances[seat, place] = 1

    def sure_of(self, player: str) -> MafiaRole | None:
        chances = self._chances[self._column[player]]
        return self.roles[int(chances.argmax())] if chances.max() > _SURE else None

    def expected(self, value: Callable[[MafiaRole], float]) -> dict[str, float]:
        """For each player, the mean of `value` over their roles. Of a test, the chance that it holds."""
        means = self._chances @ np.array([float(value(role)) for role in self.roles])
        return dict(zip(self._column, means.round(9).tolist(), strict=True))


def _fitted(factors: Floats, facts: Facts, p: Floats) -> Floats:
    prior = facts.prior
    same_side = prior.deceives[:, None] == prior.deceives
    of_side = np.where(prior.deceives, p[:, None], 1 - p[:, None])
    chances = factors * prior.amounts
    for round_ in range(_ROUNDS if prior.is_lineup else 1):
        if round_:
            chances *= prior.amounts / (chances.sum(axis=0) + _TINY)
        chances *= of_side / (chances @ same_side + _TINY)
    return chances
