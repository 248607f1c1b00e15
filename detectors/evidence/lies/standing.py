"""PU-Lie's features of the game in Mafia: what a line claims, and how its speaker stands as they say it."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from games.engine.events import AnyEvent, Claim, Out, Phase, Say, Vote, Will
from games.engine.transcript import Transcript
from games.mafia.roles import PLAIN_TOWN

from ...speech.claims.reader import ClaimReader
from .features import Row

CLAIM = (
    "claims_town",
    "claims_plain",
    "claims_power",
    "claims_result",
    "claimed_before",
    "contested",
    "others_claimed",
)
STANDING = ("odds", "day", "pressure", "talks", "votes", "draws_votes")

# The board of claims passes over "I'm town", which names no role. It is a lie from the mafia all the same.
_I_AM_TOWN = re.compile(
    r"\bi(?: am|['\u2019]?m) (?:(?:just|really|obviously|clearly|definitely|actually|also) )?"
    r"(?:town|innocent|not (?:an? |the )?(?:mafia|mafioso|scum))\b(?![^.!,]*\?)",
    re.IGNORECASE,
)
_NOT_THEIR_WORD = re.compile(
    r"\b(?:if|whether|unless|assum|suppos|think|thought|say|said|believ|you)|[\"\u201c]"
)
_CLAUSE = 40  # characters


class Standing(NamedTuple):
    features: Row
    claims: bool  # to be on the honest side, to hold one of its roles, or to have a result


def of_lines(view: Transcript) -> Iterator[Standing]:
    """For each line of a public view. No later event changes it."""
    table = _Table(view)
    for event in view.events:
        if event.audience is not None and not isinstance(event, Say):  # the viewer's own secrets
            continue
        claims = table.claims_in(event)
        if isinstance(event, Say):
            is_town = view.rules.has_claims and _says_town(event.text)
            features = table.features(event.player, claims) | {"claims_town": is_town}
            yield Standing(features, is_town or bool(claims))
        table.add(event, claims)


def _says_town(text: str) -> bool:
    before = (text[max(0, found.start() - _CLAUSE) : found.start()] for found in _I_AM_TOWN.finditer(text))
    return any(not _NOT_THEIR_WORD.search(it.lower().rpartition(". ")[2]) for it in before)


class _Table:
    def __init__(self, view: Transcript) -> None:
        self._rules, self._size = view.rules, len(view.players)
        self._reader = ClaimReader(view.players)
        self._alive, self._deceivers, self._day = set(view.players), view.deceivers, 0
        self._votes: dict[str, str | None] = {}
        self._holders: dict[str, str] = {}  # the role that each has claimed, or been shown to hold
        self._claims, self._lines, self._cast, self._drawn = (Counter[str]() for _ in range(4))

    def claims_in(self, event: AnyEvent) -> list[Claim]:
        if not (self._rules.has_claims and isinstance(event, Say | Will | Claim | Phase)):
            return []
        made = self._reader.add(event)
        return [it for it in made if it.result or (it.role and self._rules.role(it.role).honest)]

    def features(self, player: str, claims: list[Claim]) -> Row:
        roles, alive = {claim.role for claim in claims}, max(1, len(self._alive))
        powers = roles - {None, PLAIN_TOWN.id}

        def against_the_mean(counts: Counter[str]) -> float:
            return math.log((counts[player] + 1) / (sum(counts[it] for it in self._alive) / alive + 1))

        return {
            "claims_plain": PLAIN_TOWN.id in roles,
            "claims_power": bool(powers),
            "claims_result": any(claim.result for claim in claims),
            "claimed_before": math.log1p(self._claims[player]),
            "contested": any(role in powers and holder != player for holder, role in self._holders.items()),
            "others_claimed": len(self._claims.keys() - {player}) / self._size,
            "odds": min(self._deceivers / alive, 1),
            "day": math.log(max(1, self._day)),
            "pressure": list(self._votes.values()).count(player) / alive,
            "talks": against_the_mean(self._lines),
            "votes": against_the_mean(self._cast),
            "draws_votes": against_the_mean(self._drawn),
        }

    def add(self, event: AnyEvent, claims: list[Claim]) -> None:
        self._claims.update({claim.player for claim in claims})
        self._holders.update((claim.player, claim.role) for claim in claims if claim.role)
        match event:
            case Say():
                self._lines[event.player] += 1
            case Vote():
                self._votes[event.player] = event.target
                self._cast[event.player] += 1
                self._drawn.update(event.targets)
            case Phase():
                self._votes.clear()
                self._day += event.phase == self._rules.talk_phase and not event.runoff
            case Out() if event.player in self._alive:
                self._alive.remove(event.player)
                if event.role:
                    role = self._rules.role(event.role)
                    self._holders[event.player] = role.id
                    self._deceivers -= role.deceives
