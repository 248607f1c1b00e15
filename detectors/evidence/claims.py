"""What follows from who claims which role and which results."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from games.engine.events import Out
from games.engine.transcript import Transcript
from games.engine.views import public_view

from ..history import History
from ..inference.claim_model import ClaimRates, Story, claim_log_weights, stories
from ..inference.facts import Facts
from ..inference.posterior import Posterior
from ..inference.role_chances import RoleChances
from ..inference.source import Evidence, Seen, Source
from ..inference.teams import Floats
from ..weight_files import own_or_shipped, read_json
from .claim_reasons import claim_reasons
from .rules import Rules

NAME = "claim-rates"
FILE = f"{NAME}.json"
_FITTED = [name for name in ClaimRates.__struct_fields__ if name != "by_command"]  # no corpus has commands
_PENALTY = 1.0  # on the squared log of each rate against its default, in units of one game


class _Moment(NamedTuple):
    """The claims of a recorded game just before an elimination by vote, as a spectator saw them."""

    told: list[Story]
    facts: Facts
    without_claims: Floats
    by_rules: Floats
    true_row: int

    def log_weights(self, rates: ClaimRates) -> Floats:
        return self.by_rules + claim_log_weights(self.told, self.facts, self.without_claims, rates)


class Claims(Source):
    personal = True  # a claim can clash with what only the viewer knows

    def __init__(self, rates: ClaimRates) -> None:
        self.rates = rates

    @classmethod
    def load(cls, weights: Path) -> Self:
        return cls(read_json(own_or_shipped(weights, FILE), ClaimRates, NAME))

    def fit(self, games: Sequence[Transcript]) -> Self:
        """The rates under which the true teams are likeliest. Each game counts once, however long it is."""
        from scipy.optimize import minimize  # slow to import, and not needed to serve a game

        by_game = [found for game in games if (found := list(_moments(game)))]
        defaults = np.array([getattr(ClaimRates(), name) for name in _FITTED])

        def rates_at(shift: Floats) -> ClaimRates:
            return ClaimRates(**dict(zip(_FITTED, (defaults * np.exp(shift)).tolist(), strict=True)))

        def loss(shift: Floats) -> float:
            rates = rates_at(shift)
            surprise = sum(np.mean([_surprise(moment, rates) for moment in game]) for game in by_game)
            return float(surprise + _PENALTY * shift @ shift)

        best = minimize(loss, np.zeros(len(_FITTED)), method="L-BFGS-B", options={"ftol": 1e-5})
        return type(self)(rates_at(best.x))

    def score(self, seen: Seen) -> Evidence:
        if not seen.history.claims:
            return Evidence(np.zeros(len(seen.teams)))
        return seen.remembered(self, _state(seen.history), partial(self._weigh, seen))

    def role_chances(self, posterior: Posterior) -> RoleChances:
        """For a game of Mafia."""
        return RoleChances(*_read(posterior.seen), self.rates, posterior.p)

    def _weigh(self, seen: Seen) -> Evidence:
        facts, told = _read(seen)
        log_weights = claim_log_weights(told, facts, facts.log_weights(), self.rates)
        return Evidence(log_weights, partial(claim_reasons, told, facts, log_weights))


def _state(history: History) -> object:
    return len(history.outs), len(history.announced), history.is_forum, dict(history.claims)


def _read(seen: Seen) -> tuple[Facts, list[Story]]:
    def read() -> tuple[Facts, list[Story]]:
        facts = Facts(seen, unlisted_disguises=True)
        return facts, stories(seen.history, facts)

    return seen.remembered(_read, _state(seen.history), read)


def _moments(record: Transcript) -> Iterator[_Moment]:
    """Those with a claim on the board."""
    view = public_view(record)
    history = History(view)
    true_team = [player in record.true_team for player in history.column]
    for event in view.events:
        if isinstance(event, Out) and event.by == "vote" and history.claims:
            seen = Seen(history)
            facts, by_rules = Facts(seen, unlisted_disguises=True), Rules().score(seen).log_weights
            for row in np.flatnonzero((seen.teams == true_team).all(axis=1) & np.isfinite(by_rules)):
                yield _Moment(stories(history, facts), facts, facts.log_weights(), by_rules, int(row))
        history.add(event)


def _surprise(moment: _Moment, rates: ClaimRates) -> float:
    log_weights = moment.log_weights(rates)
    return float(np.logaddexp.reduce(log_weights) - log_weights[moment.true_row])
