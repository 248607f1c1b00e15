"""What a viewer knows of each seat's role: announced roles, deaths, their own card and their own results.

It is all asked of the rules, so a new role needs no code here.
"""

import math
from bisect import bisect_left
from collections import Counter
from typing import NamedTuple

import numpy as np

from games.engine.actions import Purpose
from games.engine.events import Finding, Role
from games.mafia import deduction
from games.mafia.roles import MafiaRole, read_role

from .role_prior import RolePrior
from .source import Seen
from .teams import Floats
from .worlds import team_log_weights

# The rules say only what can happen. These guesses at how often it does never make or break a certainty.
_HOLDS_FIRE = 0.5  # a vigilante, on any night
_KILL_FAILS = 0.2
_STAYS_HOME = 0.1  # someone who could have acted
_ARMOUR_FAILS = 0.1


class Clue(NamedTuple):
    """What a finding says of one player."""

    finding: Finding
    player: str
    likelihood: Floats  # of the finding, by their role
    tamperers: tuple[MafiaRole, ...]  # who may have falsified it
    victim: str | None  # whom they were seen to visit, if that player was killed


class Facts:
    """A snapshot of one moment of a Mafia game. Seats are the columns of `History`."""

    def __init__(self, seen: Seen, *, unlisted_disguises: bool) -> None:
        history, view = seen.history, seen.history.view
        self.column, self.teams = history.column, seen.teams
        self.in_play = deduction.roles_in_play(view)
        self.dealt = RolePrior.of(view, unlisted_disguises=unlisted_disguises)
        self._outs, self._dusks = tuple(history.outs), tuple(history.dusks)
        self._is_chaos, self._is_hosted = deduction.is_chaos(view), view.settings is not None
        self._deceivers = view.deceivers

        self.roles = {player: read_role(role.name) for player, role in history.announced.items()}
        self.roles |= {it.player: read_role(it.role) for it in seen.secrets if isinstance(it, Role)}
        self.prior = self.dealt  # of the seats whose roles are not known
        self.known: dict[int, int] = {}
        self.factors = np.ones((len(self.column), len(self.prior.roles)))
        for player, role in self.roles.items():
            if (place := self.prior.place(role)) is None:  # a file may contradict its own line-up
                self.factors[self.column[player]] = self.prior.deceives == role.deceives
            else:
                self.known[self.column[player]] = place
                self.prior = self.prior.without(place)

        self.findings = [it for it in seen.secrets if isinstance(it, Finding)]
        self.own_clues = [clue for it in self.findings for clue in self.clues(it, self.night_of(it.t))]
        for clue in self.own_clues:
            self._learn(clue.player, clue.likelihood)
        for finding in self.findings:
            self._learn(finding.player, self._may_be_told(finding))
        for out in self._outs:
            if out.by == "night":
                self._learn(out.player, self._dies_at_night())

    def log_weights(self, factors: Floats | None = None) -> Floats:
        """Of each team, given these facts and any further `factors`, which are by case, seat and role."""
        joint = self.factors[None] if factors is None else self.factors * factors
        return team_log_weights(self.prior, self.known, joint, self.teams)

    def clues(self, finding: Finding, night: int | None) -> list[Clue]:
        """What a finding of this night says if it is real. A report does not tell its night."""
        victims = {
            out.player
            for out in self._outs
            if out.by == "night" and (out.t <= finding.t if night is None else self.night_of(out.t) == night)
        }
        likelihoods: dict[str, Floats] = {}
        visits = deduction.visits_seen(finding)
        for player, visited in visits.items():
            likelihoods[player] = self._visits(bool(visited), not victims.isdisjoint(visited), night)
        for conclusion in deduction.conclusions(finding, self.dealt.roles):
            fits = self.dealt.where(conclusion.roles.__contains__)
            likelihoods[conclusion.player] = likelihoods.get(conclusion.player, np.ones(len(fits))) * fits
        tamperers = self._tamperers(finding, night)
        # Each picks one of the living who are not their own, and all of them could miss.
        targets = max(2, self._living(night) - self._deceivers)
        tampered = 1 - (1 - 1 / targets) ** sum(tamperers.values())
        return [
            Clue(
                finding,
                player,
                np.maximum(likelihood, tampered * (likelihood.max() or 1)),
                tuple(tamperers),
                next((it for it in visits.get(player, ()) if it in victims), None),
            )
            for player, likelihood in likelihoods.items()
        ]

    def log_odds(self, likelihood: Floats) -> float:
        """How far a likelihood by role moves a seat of which nothing else is known."""
        if_deceiver, if_not = self.prior.mean(likelihood, True), self.prior.mean(likelihood, False)
        if if_deceiver and if_not:
            return math.log(if_deceiver / if_not)
        return math.inf if if_deceiver else -math.inf if if_not else 0.0

    def _learn(self, player: str, likelihood: Floats) -> None:
        """What no role can explain is a mistake in the file, and is passed over."""
        seat = self.column[player]
        if seat not in self.known and self.prior.mean(narrowed := self.factors[seat] * likelihood):
            self.factors[seat] = narrowed

    def _may_be_told(self, finding: Finding) -> Floats:
        return self.dealt.where(lambda role: deduction.may_be_told(role, finding)).astype(float)

    def _dies_at_night(self) -> Floats:
        """Anyone may kill one of the others, but the mafia die only by another hand or by mishap."""
        killers = sum(role.has(Purpose.HARM) and not role.deceives for role in self.in_play)
        killers = 1 if self._is_chaos else max(1, killers)
        of_mafia = 0 if deduction.night_victims_are_never_mafia(self.in_play) else killers / (killers + 1)
        armoured = self.dealt.where(lambda role: role.armoured)
        return np.where(self.dealt.deceives, of_mafia, 1) * np.where(armoured, _ARMOUR_FAILS, 1)

    def _visits(self, anyone: bool, a_victim: bool, night: int | None) -> Floats:
        """By role, how likely a seat is to be seen visiting a victim, another player or nobody."""
        caught = sum(role.deceives for role in self._announced_before(night))
        number = night if self._is_hosted else None  # a file may begin in the middle of a game
        purposes = [deduction.purposes_of_visits(role, number) for role in self.dealt.roles]
        errand = np.array([bool(its - {Purpose.HARM}) for its in purposes])
        kills = np.array([Purpose.HARM in its for its in purposes])
        attack = np.where(
            self.dealt.deceives, 1 / max(1, self._deceivers - caught), kills * (1 - _HOLDS_FIRE)
        )
        if a_victim:
            return np.asarray(attack + errand / max(1, self._living(night)))
        return np.asarray(
            errand + attack * _KILL_FAILS if anyone else np.maximum(1 - attack - errand, _STAYS_HOME)
        )

    def _tamperers(self, finding: Finding, night: int | None) -> dict[MafiaRole, float]:
        """The roles that could have falsified it, with how many of each may have been alive."""
        doubts = deduction.tamperers(finding, self.in_play)
        if self._is_chaos:
            return {
                it: float(n)
                for it, n in zip(self.dealt.roles, self.dealt.amounts, strict=True)
                if it in doubts
            }
        alive = Counter(self.in_play) - Counter(self._announced_before(night))
        return {role: count for role, count in alive.items() if role in doubts}

    def night_of(self, t: float) -> int:
        """The number of the night that is on at `t`, or has last ended."""
        return bisect_left(self._dusks, t)

    def _announced_before(self, night: int | None) -> list[MafiaRole]:
        return [self.roles[player] for player in self._out_before(night) if player in self.roles]

    def _living(self, night: int | None) -> int:
        return len(self.column) - len(self._out_before(night))

    def _out_before(self, night: int | None) -> list[str]:
        return [out.player for out in self._outs if self.night_of(out.t) < (night or 0)]
