"""From evidence to a ranking: a player's probability is the sum over the teams that hold them."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from games.engine.events import Say, Suspect, Vote
from games.engine.transcript import Transcript

from ..history import seating
from ..interface import Ranking
from .knowledge import Knowledge
from .teams import Floats, every_team, log_odds, softmax

MOST_REASONS = 2
LEAST_REASON = 0.05  # in log odds: about one point of probability
THIN_BELOW = 0.5  # the top suspect's lead over chance, in log odds: 30% against 41%

Contribution = tuple[float, Callable[[], str | None]]
"""How far one piece of evidence moved a player's log odds, and its wording, made only if it is shown."""


@dataclass(frozen=True)
class Clue:
    player: str
    log_odds: float  # a log likelihood ratio: above 0 suggests a deceiver
    reason: str | None = None


class Posterior:
    """One viewer's belief, given a score for each row of `every_team`."""

    def __init__(self, view: Transcript, scores: Floats) -> None:
        self.column = seating(view.players)
        self.suspects = sorted(player for player in view.alive if player != view.viewer)
        heard = {event.player for event in view.events if isinstance(event, Say | Vote)}
        self._mostly_unheard = 2 * len(heard.intersection(self.suspects)) < len(self.suspects)
        self._deceivers = view.deceivers
        knowledge = Knowledge(view)
        self._possible = knowledge.possible_teams()
        self._teams = every_team(len(self.column), view.deceivers)[self._possible].astype(float)
        known = [Clue(*fact) for fact in knowledge.facts]
        self._known = _contributions(known)
        prior = self._teams @ _totals(self.column, (it for it in known if math.isfinite(it.log_odds)))
        self._prior_p = softmax(prior) @ self._teams
        self._belief = softmax(prior + scores[self._possible])
        self.p: Floats = self._belief @ self._teams

    def effects(self, undo: Floats) -> Floats:
        """How far each player's log odds would fall without each part of the evidence: a row for each part.

        A row of `undo` multiplies the teams' odds so as to take its part out.
        """
        belief = np.zeros(len(self._possible))
        belief[self._possible] = self._belief
        held = undo @ (belief[:, None] * every_team(len(self.column), self._deceivers))
        return log_odds(self.p) - log_odds(held / (undo @ belief)[:, None])

    def partners(self, player: str) -> Floats:
        """The probability that each other player is a deceiver, if `player` is one."""
        column = self.column[player]
        together: Floats = (self._belief * self._teams[:, column]) @ self._teams
        together[column] = 0
        return together / max(float(self.p[column]), 1e-300)

    def ranking(self, contributions: Callable[[str], Iterable[Contribution]] = lambda _: ()) -> Ranking:
        columns = [self.column[player] for player in self.suspects]
        if not columns:
            return Ranking((), 0.0, thin=True)
        p = np.round(self.p[columns], 12)  # so that equal evidence is an exact tie
        chance = round(float(self._prior_p[columns].mean()), 12)
        lift = log_odds(p) - log_odds(np.array(chance))
        suspects = (
            Suspect(
                player,
                float(p[at]),
                _reasons([*self._known[player], *contributions(player)], float(lift[at])),
            )
            for at, player in enumerate(self.suspects)
        )
        likeliest_first = tuple(sorted(suspects, key=lambda suspect: -suspect.p))
        informed = any(odds >= THIN_BELOW for odds, _ in self._known[likeliest_first[0].player])
        thin = bool(lift.max() < THIN_BELOW) or (self._mostly_unheard and not informed)
        return Ranking(likeliest_first, chance, thin)


def rank_evidence(view: Transcript, clues: Iterable[Clue]) -> Ranking:
    """The ranking from evidence about single players. A player's clues add up."""
    column, given = seating(view.players), list(clues)
    scores = every_team(len(column), view.deceivers) @ _totals(column, given)
    return Posterior(view, scores).ranking(_contributions(given).__getitem__)


def _totals(column: Mapping[str, int], clues: Iterable[Clue]) -> Floats:
    totals = np.zeros(len(column))
    for clue in clues:
        totals[column[clue.player]] += clue.log_odds
    return totals


def _contributions(clues: Iterable[Clue]) -> defaultdict[str, list[Contribution]]:
    contributions = defaultdict(list)
    for clue in clues:
        contributions[clue.player].append(_contribution(clue))
    return contributions


def _contribution(clue: Clue) -> Contribution:
    return clue.log_odds, lambda: clue.reason


def _reasons(contributions: Sequence[Contribution], lift: float) -> tuple[str, ...]:
    """The strongest evidence on the side of chance that the player ended up on."""
    if not lift:
        return ()
    side = math.copysign(1, lift)
    reasons: list[str] = []
    for effect, word in sorted(contributions, key=lambda contribution: -side * round(contribution[0], 9)):
        if side * effect < LEAST_REASON or len(reasons) == MOST_REASONS:
            break
        if (reason := word()) and reason not in reasons:
            reasons.append(reason)
    return tuple(reasons)
