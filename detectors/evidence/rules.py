"""What follows from the rules: the setup, deaths, announced roles and the viewer's own results."""

import math
from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from games.engine.events import Out, Role, Will
from games.engine.phrases import Phrase, names, phrase
from games.mafia import Mafia, deduction
from games.mafia.roles import read_role

from ..inference.facts import Clue, Facts
from ..inference.posterior import Posterior
from ..inference.source import Evidence, Reason, Seen, Source
from ..inference.teams import Floats
from ..inference.wording import result
from ..inference.worlds import CONTRADICTION

_MOST_EXCUSES = 4  # roles that a reason lists as other explanations


class _Limit(NamedTuple):
    """The least and the most deceivers among some players."""

    players: list[str]
    least: int
    most: float = math.inf


class Rules(Source):
    """Nothing here is learned. A fact that contradicts surer ones, as a file's may, is passed over."""

    personal = True

    def score(self, seen: Seen) -> Evidence:
        history = seen.history
        sides = [(player, role.deceives) for player, role in history.announced.items()]
        if seen.viewer:  # a hint is never told of a deceiver's card, but an agent knows its own
            cards = (it.role for it in seen.secrets if isinstance(it, Role) and it.player == seen.viewer)
            sides.append((seen.viewer, any(history.rules.role(card).deceives for card in cards)))
        log_weights = np.zeros(len(seen.teams))
        for player, deceives in sides:
            log_weights = _narrowed(log_weights, seen, _Limit([player], deceives, deceives))
        if not issubclass(history.rules, Mafia):  # its roles are no more than sides
            return Evidence(log_weights)
        moment = len(history.outs), len(history.announced)
        facts, of_worlds = seen.remembered(self, moment, partial(_weigh_worlds, seen))
        log_weights += of_worlds
        log_weights[log_weights < log_weights.max() + CONTRADICTION / 2] = -np.inf
        for limit in (*_since_play_went_on(seen, facts), *_at_killings(facts)):
            log_weights = _narrowed(log_weights, seen, limit)
        return Evidence(log_weights - log_weights.max(), partial(_reasons, seen, facts))


def _weigh_worlds(seen: Seen) -> tuple[Facts, Floats]:
    facts = Facts(seen, unlisted_disguises=False)
    return facts, facts.log_weights()


def _narrowed(log_weights: Floats, seen: Seen, limit: _Limit) -> Floats:
    held = seen.teams @ np.array([player in limit.players for player in seen.history.column])
    narrowed = np.where((limit.least <= held) & (held <= limit.most), log_weights, -np.inf)
    return narrowed if np.isfinite(narrowed).any() else log_weights


def _since_play_went_on(seen: Seen, facts: Facts) -> Iterator[_Limit]:
    """Some teams would have ended the game. The latest exits tell nothing, as it may end with them."""
    history = seen.history
    outs = list(history.outs)
    for event in reversed(history.events):
        if not outs or not isinstance(event, Out | Will):
            break
        if event is outs[-1]:
            outs.pop()
    if not outs:
        return
    gone = Counter(read_role(out.role) for out in outs if out.role and not deduction.is_chaos(history.table))
    left = Counter(facts.in_play) - gone
    alive = sorted(set(history.players) - {out.player for out in outs})
    if deduction.ends_without_mafia(left):
        yield _Limit(alive, 1)
    if history.table.settings and deduction.ends_at_parity(left):  # a game hosted elsewhere may not end so
        yield _Limit(alive, 0, (len(alive) - 1) // 2)


def _at_killings(facts: Facts) -> Iterator[_Limit]:
    """One of all who visited a victim is the killer."""
    for finding in dict.fromkeys(clue.finding for clue in facts.own_clues if clue.victim):
        if deduction.lists_every_visitor(finding) and deduction.killer_is_seen_at_victim(facts.in_play):
            yield _Limit(list(finding.seen), 1)


def _reasons(seen: Seen, facts: Facts, posterior: Posterior) -> Iterator[Reason]:
    for player, role in facts.roles.items():
        is_secret = any(isinstance(it, Role) and it.player == player for it in seen.secrets)
        key = "reason.teammate" if is_secret else "reason.announced"
        yield Reason(player, math.inf if role.deceives else -math.inf, phrase(key, role=role.title()))
    for clue in facts.own_clues:
        log_odds, certain = facts.log_odds(clue.likelihood), clue.player in posterior.certain
        if log_odds:
            strength = math.copysign(math.inf, log_odds) if certain else log_odds
            yield Reason(clue.player, strength, _own_result(facts, clue, log_odds > 0, certain))


def _own_result(facts: Facts, clue: Clue, raises: bool, certain: bool) -> Phrase:
    found = result(clue.finding)
    if clue.victim:
        return phrase("reason.own_result_at_killing", result=found, victim=names(clue.victim))
    prior = facts.prior
    fit = (prior.amounts > 0) & (prior.deceives != raises) & (clue.likelihood == clue.likelihood.max())
    excuses = [*(prior.roles[at] for at in np.flatnonzero(fit)), *clue.tamperers]
    if certain or not 0 < len(excuses) <= _MOST_EXCUSES:
        return phrase("reason.own_result", result=found)
    return phrase("reason.own_result_unless", result=found, roles=tuple(role.title() for role in excuses))
