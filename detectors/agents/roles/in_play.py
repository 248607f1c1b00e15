"""The roles that the whole table knows may be in play, and what a result says of a player given those."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from games.engine.events import Finding, Out
from games.engine.transcript import Transcript
from games.mafia import deduction
from games.mafia.roles import ROLES, MafiaRole, read_role

from . import traits

# Weights are log odds that a player is a threat.
NEVER = 0.02  # stands for a share of 0, so that no result is certain
DOUBTED = 0.8  # of its weight is left to a result that someone could have tampered with
SEEN_AT_VICTIM = 3.0
TELLING = 0.4  # a result of less weight, either way, is not worth a word


class Verdict(NamedTuple):
    """What one result says of one player."""

    player: str
    weight: float
    roles: frozenset[str]  # the ids of those that fit it
    doubted: bool
    victim: str | None = None  # the night's victim whom they visited

    @property
    def incriminates(self) -> bool:
        return self.weight >= TELLING

    @property
    def clears(self) -> bool:
        return self.weight <= -TELLING


class RolesInPlay:
    def __init__(self, view: Transcript) -> None:
        self.all = deduction.roles_in_play(view) if view.rules.has_claims else []
        self.counts = Counter(role.id for role in self.all)
        self.is_secret = view.lineup is None  # then `all` is one of each that might be
        self.remaining = list(self.all)  # less those whose holders are known to be out
        self._victims: dict[str, float] = {}  # when each was killed at night
        self._verdicts: dict[tuple[Finding, bool], list[Verdict]] = {}

    def note(self, out: Out) -> None:
        self._verdicts.clear()
        if out.by == "night" and out.cause is None:
            self._victims[out.player] = out.t
        if self.all and out.role and not self.is_secret and read_role(out.role) in self.remaining:
            self.remaining.remove(read_role(out.role))

    def named(self, role: str) -> list[MafiaRole]:
        """Those with this id, with their modifiers. The bare role stands in if there is none."""
        return [spec for spec in self.all if spec.id == role] or [ROLES[role]]

    def verdicts(self, finding: Finding, reported: bool = False) -> list[Verdict]:
        """A finding is of the night that ends at its time, but a `reported` one may be of any night."""
        if (finding, reported) not in self._verdicts:
            self._verdicts[finding, reported] = list(self._weigh(finding, reported))
        return self._verdicts[finding, reported]

    def _weigh(self, finding: Finding, reported: bool) -> Iterator[Verdict]:
        # Whoever used the ability is not the one whom it tells of.
        suspects = list(self.remaining)
        for role in suspects:
            if role.honest and any(power.ability.id == finding.ability for power in role.powers):
                suspects.remove(role)
                break
        threats = [role for role in suspects if traits.is_threat(role)]
        others = [role for role in suspects if not traits.is_threat(role)]
        victims = [victim for victim, t in self._victims.items() if reported or t == finding.t]
        for player, roles, doubts in deduction.conclusions(finding, self.all):
            ids = frozenset(role.id for role in roles)
            hosts = finding.seen if player == finding.target else (finding.target,)
            victim = next((host for host in hosts if host in victims), None)
            weight = SEEN_AT_VICTIM if victim else math.log(_share(threats, ids) / _share(others, ids))
            yield Verdict(player, weight * (DOUBTED if doubts else 1), ids, bool(doubts), victim)


def _share(roles: Sequence[MafiaRole], fitting: frozenset[str]) -> float:
    return NEVER + sum(role.id in fitting for role in roles) / max(1, len(roles))
