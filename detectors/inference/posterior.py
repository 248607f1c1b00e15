"""One viewer's belief: a probability for every team, from the product of the sources' evidence."""

from collections.abc import Mapping
from functools import cached_property

import numpy as np

from games.engine.phrases import Names, Phrase, names, phrase

from .source import Evidence, Seen, Source
from .teams import Floats, log_odds, softmax

LEAST_REASON = 0.05  # in log odds: about one point of probability


class Posterior:
    """Arrays by player are in the order of `column`."""

    def __init__(self, seen: Seen, evidence: Mapping[Source, Evidence]) -> None:
        """The first of `evidence` is that of the rules, which gives the chance level."""
        self.history, self.viewer, self.teams = seen.history, seen.viewer, seen.teams
        self.seen, self.evidence = seen, evidence
        self.column = seen.history.column
        self.suspects = sorted(player for player in seen.history.alive if player != seen.viewer)
        by_rules, *others = (it.log_weights for it in evidence.values())
        self._log_weights = by_rules + sum(others)
        self._possible = np.isfinite(by_rules)
        self.belief: Floats = softmax(self._log_weights)  # by team
        self.p: Floats = np.round(self.belief @ self.teams, 12)  # so that equal evidence is an exact tie
        at_chance = (softmax(by_rules) @ self.teams)[[self.column[player] for player in self.suspects]]
        self.chance = round(float(at_chance.mean()), 12) if self.suspects else 0.0
        self.lift: Floats = log_odds(self.p) - log_odds(np.array(self.chance))

    @cached_property
    def certain(self) -> frozenset[str]:
        """Those whose side follows from the rules alone."""
        held = self._possible @ self.teams
        return frozenset(
            player for player, at in self.column.items() if held[at] in (0, self._possible.sum())
        )

    def effect(self, log_weights: Floats) -> Floats:
        """How far a finite part of the evidence moves each player's log odds. Given rows, it gives rows."""
        return log_odds(self.p) - log_odds(softmax(self._log_weights - log_weights) @ self.teams)

    def shows(self, player: str, effect: float) -> bool:
        """Whether a reason this strong could be shown: it must explain the side of chance they are on."""
        lift = self.lift[self.column[player]]
        return player in self.suspects and lift != 0 and (effect if lift > 0 else -effect) >= LEAST_REASON

    def partners(self, player: str) -> Floats:
        """The probability that each other player is a deceiver, if `player` is one."""
        at = self.column[player]
        together: Floats = self._pairs[at] / max(float(self._pairs[at, at]), 1e-300)
        together[at] = 0
        return together

    def called(self, player: str) -> Phrase | Names:
        """A player as the object of a reason: "you" for the viewer, and with their role if announced."""
        if player == self.viewer:
            return phrase("reason.you")
        if role := self.history.announced.get(player):
            return phrase("reason.with_role", player=names(player), role=role.title())
        return names(player)

    @cached_property
    def _pairs(self) -> Floats:
        return (self.teams.T * self.belief) @ self.teams
