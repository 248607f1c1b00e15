"""What the votes and the talk have in common: a team's score is a weighted sum of signals."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import ClassVar, Protocol, Self

import numpy as np

from games.engine.phrases import Phrase
from games.engine.transcript import Transcript

from ...inference.posterior import LEAST_REASON, Posterior
from ...inference.ranking import MOST_REASONS
from ...inference.source import Evidence, Reason, Seen, Source
from ...inference.teams import Floats
from .reasons import Cause
from .signals import Signal, by_team
from .style import TableStyle
from .weights import Weights


class Measurement(Protocol):
    """One table's signals as they stand."""

    @property
    def values(self) -> Floats:
        """As `Acts.values` gives them."""

    def reason(self, cause: Cause, posterior: Posterior) -> Phrase | None: ...


class LearnedSource(Source):
    signals: ClassVar[tuple[Signal, ...]]

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self._by_style = np.array([weights.signals.get(signal.name, (0, 0)) for signal in self.signals])

    @abstractmethod
    def measure(self, seen: Seen) -> Measurement: ...

    def fit(self, games: Sequence[Transcript]) -> Self:
        # Fitting measures games with the sources themselves, and needs scipy, which serving does not.
        from .fitting import fit_on_records

        return type(self)(fit_on_records(games, self.signals, self.weights))

    def score(self, seen: Seen) -> Evidence:
        style, measured = style_of(seen), self.measure(seen)
        weights = style.trust * self._by_style @ (1 - style.forum, style.forum)
        weighted = weights[:, None, None] * measured.values

        def reasons(posterior: Posterior) -> Iterator[Reason]:
            suspects = [posterior.column[player] for player in posterior.suspects]
            company = np.array([posterior.partners(player) for player in posterior.column])
            # What a signal adds to a team by this player's being in it, through each likely teammate.
            shares = weighted * (2 * company + np.eye(len(company)))
            totals = shares.sum(axis=2)
            effects = totals - totals[:, suspects].mean(axis=1, keepdims=True)
            towards_lift = effects * np.sign(posterior.lift)
            strongest_first = np.argsort(-towards_lift.round(9), axis=0, kind="stable")
            for player, at in zip(posterior.suspects, suspects, strict=True):
                given: set[str] = set()
                for row in strongest_first[:, at].tolist():
                    if len(given) == MOST_REASONS or towards_lift[row, at] < LEAST_REASON:
                        break
                    effect = float(effects[row, at])
                    more = bool(effect * weights[row] > 0)
                    cause = Cause(player, self.signals[row], effect > 0, more, shares[row, at])
                    found = measured.reason(cause, posterior)
                    if found and found.key not in given:
                        given.add(found.key)
                        yield Reason(player, effect, found)

        return Evidence(by_team(weighted.sum(axis=0), seen.teams), reasons)


def style_of(seen: Seen) -> TableStyle:
    return seen.state(TableStyle, lambda: TableStyle(seen.history)).catch_up()
