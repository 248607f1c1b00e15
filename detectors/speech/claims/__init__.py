"""What players say about their roles and night results, and how far one seat believes it."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from games.mafia.roles import PLAIN_TOWN, ROLES, read_role

from ..names import mentions, resolve
from ..wording import plain

CLAIMABLE = tuple(name for name, role in ROLES.items() if role != PLAIN_TOWN and not role.deceives)
_SPELLINGS = {
    **{role: role for role in CLAIMABLE},
    **dict.fromkeys(("cop", "seer", "sheriff", "det"), "detective"),
    **dict.fromkeys(("doc", "medic"), "doctor"),
    "vig": "vigilante",
}
_ROLE = "|".join(_SPELLINGS)
_CLAIM = re.compile(
    r"(?<!if )(?<!think )(?<!say )\b(?:im|i am|my role is|i claim|we are|i are|were both)"
    rf"(?: (?:the|a|an|your|actually|really|real|only|both|still|also))* ({_ROLE})s?\b|^({_ROLE}) here\b"
)
_RESULT = re.compile(r"\b(check|investigat|result|came back|tracked|watched|saw|visit|mason)")
_CLEAN = re.compile(r"\b(innocent|clean|clear|bystander|town|good|green|mason|(not|isnt|no) (the |a )?mafia)")
_GUILTY = re.compile(r"\b(mafia|maf|mafioso|guilty|evil|red|bad)\b")
_VISIT = re.compile(r"\b(visit\w*|went to|go to)\b")
_LONGEST = 400  # characters of a line that are read for claims

TRUSTED, UNCHECKABLE, CONTESTED, EXCUSABLE = 0.8, 0.6, 0.4, 0.25


class Result(NamedTuple):
    target: str
    guilty: bool
    victim: str | None = None  # whom the target is said to have visited


@lru_cache(maxsize=2**12)
def read(text: str, players: tuple[str, ...]) -> tuple[str | None, tuple[Result, ...]]:
    """The role that a line claims, and the night results that it reports."""
    words = plain(text[:_LONGEST])
    found = _CLAIM.search(words)
    role = _SPELLINGS[found[1] or found[2]] if found else None
    return role, tuple(_results(text[:_LONGEST], players, role)) if role or _RESULT.search(words) else ()


def _results(text: str, players: tuple[str, ...], role: str | None) -> Iterator[Result]:
    spans = [(found, player) for found in mentions(text, players) if (player := resolve(found, None))]
    for place, (found, player) in enumerate(spans):
        following = spans[place + 1] if place + 1 < len(spans) else None
        said = plain(text[found.end : following[0].start if following else None])
        if following and _VISIT.search(said):
            yield Result(player, True, following[1])
        elif _CLEAN.search(said) or (role == "mason" and not _GUILTY.search(said)):
            yield Result(player, False)
        elif _GUILTY.search(said):
            yield Result(player, True)


@dataclass
class Claims:
    lineup: Sequence[str] | None  # None if it is a secret
    roles: dict[str, str] = field(default_factory=dict)
    results: dict[str, dict[str, Result]] = field(default_factory=dict)  # by claimant, then by target
    made: dict[str, float] = field(default_factory=dict)  # when each role was first claimed
    when: dict[str, float] = field(default_factory=dict)  # each claimant's latest word

    def hear(self, t: float, player: str, text: str, players: tuple[str, ...], killed: Sequence[str]) -> None:
        role, results = read(text, players)
        if role and role != self.roles.get(player):
            self.roles[player], self.made[player] = role, t
        if player in self.roles and (role or results):
            self.when[player] = t
            # A visit is only telling if its host died.
            telling = (it for it in results if it.target != player and it.victim in (None, *killed))
            self.results.setdefault(player, {}).update((it.target, it) for it in telling)

    def possible(self, role: str) -> bool:
        return self.lineup is None or role in self.lineup

    def credit(self, player: str, known: Mapping[str, str]) -> float:
        """From 0 for a liar to 1. `known` holds the roles that the judging seat is sure of."""
        role = self.roles[player]
        if player in known:
            return float(known[player] == role)
        credit = UNCHECKABLE
        if self.lineup is not None:
            free = (Counter(self.lineup) - Counter(known.values()))[role]
            rivals = sum(its == role and other not in known for other, its in self.roles.items())
            credit = 0 if not free else TRUSTED if rivals <= free else CONTESTED
        for result in self.results.get(player, {}).values():
            if result.target in known:
                credit = min(credit, self._fit(result, known[result.target]))
        return credit

    def _fit(self, result: Result, role: str) -> float:
        spec = read_role(role)
        if result.victim:
            return float(spec.may_be_seen_visiting)
        if result.guilty == spec.looks_guilty:
            return 1
        return EXCUSABLE if result.guilty and self.possible("framer") else 0

    def honest_claimants(self) -> list[str]:
        return [player for player, role in self.roles.items() if read_role(role).honest]
