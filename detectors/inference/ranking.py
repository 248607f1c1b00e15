"""From a posterior to a hint: the suspects in order, their reasons, and the likeliest team."""

import math
from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from games.engine.phrases import Phrase, phrase

from ..interface import LikeliestTeam, RankedSuspect, Ranking
from .posterior import Posterior
from .source import Reason

MOST_REASONS = 2
THIN_BELOW = 0.5  # the top suspect's lead over chance, in log odds: 30% against 41%
# A team is named once it is this likely, and this many times as likely as the next.
TEAM_LEAST_P, TEAM_LEAST_LEAD = 0.25, 2.0


def rank(posterior: Posterior) -> Ranking:
    if not posterior.suspects:
        return Ranking((), 0.0, thin=True)
    reasons: dict[str, list[Reason]] = defaultdict(list)
    deduced = set()  # those whom results or claims point to, which takes no talk from the rest of the table
    for source, evidence in posterior.evidence.items():
        for reason in evidence.reasons(posterior):
            reasons[reason.player].append(reason)
            if source.personal and reason.log_odds >= THIN_BELOW:
                deduced.add(reason.player)
    suspects = [_suspect(posterior, player, reasons[player]) for player in posterior.suspects]
    suspects.sort(key=lambda suspect: -suspect.p)
    top = suspects[0]
    mostly_unheard = 2 * len(posterior.history.heard.intersection(posterior.suspects)) < len(suspects)
    unfounded = mostly_unheard and not top.certain and top.player not in deduced
    thin = unfounded or bool(posterior.lift[posterior.column[top.player]] < THIN_BELOW)
    return Ranking(tuple(suspects), posterior.chance, thin, None if thin else _likeliest_team(posterior))


def _suspect(posterior: Posterior, player: str, reasons: Iterable[Reason]) -> RankedSuspect:
    """A certainty is given only the reasons that settle it, and never a hunch."""
    p, certain = float(posterior.p[posterior.column[player]]), player in posterior.certain
    shown = [it for it in reasons if posterior.shows(player, it.log_odds)]
    if certain:
        shown = [it for it in shown if math.isinf(it.log_odds)]
    phrases: list[Phrase] = []
    for reason in sorted(shown, key=lambda it: -round(abs(it.log_odds), 9)):
        if reason.phrase and reason.phrase not in phrases:
            phrases.append(reason.phrase)
    if certain and not phrases and p != posterior.chance:
        phrases.append(phrase("reason.by_elimination"))
    return RankedSuspect(player, p, tuple(phrases[:MOST_REASONS]), certain)


def _likeliest_team(posterior: Posterior) -> LikeliestTeam | None:
    """Teams that differ only in those who are out count as one."""
    # A team can be no likelier than any of its members, which leaves few suspects to tell teams apart by.
    p_of = {player: posterior.p[posterior.column[player]] for player in posterior.suspects}
    likely = [player for player, p in p_of.items() if p >= TEAM_LEAST_P / TEAM_LEAST_LEAD]
    bits = {player: 2**at for at, player in enumerate(likely)}
    unlikely = np.array([player in p_of and player not in bits for player in posterior.column])
    rows = posterior.teams @ unlikely == 0
    codes = posterior.teams @ np.array([bits.get(player, 0) for player in posterior.column], float)
    groups, group_of_row = np.unique(codes[rows], return_inverse=True)
    p = np.bincount(group_of_row, posterior.belief[rows], minlength=2)
    first, second = np.argsort(-p)[:2]
    if p[first] < max(TEAM_LEAST_P, TEAM_LEAST_LEAD * p[second]):
        return None
    members = tuple(player for player, bit in bits.items() if int(groups[first]) & bit)
    return LikeliestTeam(members, round(float(p[first]), 12)) if len(members) > 1 else None
