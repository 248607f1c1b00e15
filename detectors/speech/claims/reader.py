"""Reads the claims in free text, as the commands that would say the same."""

import re
from typing import NamedTuple

from games.engine.events import Claim, Phase, Say, Will
from games.mafia.roles import PLAIN_TOWN, ROLES

from . import roles
from .assertion import without_jokes, without_supposing
from .results import Check, ResultScanner, ability_of
from .sentences import sentences

FOLLOW_UP_SECONDS = 60  # within which a player's next line goes on from their last
_SENTENCES_OF_A_SHORT_LINE = 3
_WORDS_OF_A_ROLE = 2
_RIVALS = 20  # of the latest claims, among which a bare "cc" is looked for
_OWN_RESULT = re.compile(
    r" (?:i (?:\w+ )?(?:checked|tracked|watched|got|saw|have a)|my (?:NIGHT )?result|checked|#mason) "
)
_ASKS_OF_ANOTHER = re.compile(
    r"\W*(?:\w+\W+)?(?:what|who|which)\b.*\b(?:did|was|were|died|flipped|claimed)\b"
)
_YOU = re.compile(r"\b(?:you|your|u|ur|everyone)\b")
_LONGEST_QUESTION = 100  # characters


class _LastLine(NamedTuple):
    t: float
    claims: list[Claim]
    unanswered: list[Check]


class ClaimReader:
    """Follows a game's public lines, since "cc", "he is mafia" and "jk" depend on what came before."""

    def __init__(self, players: tuple[str, ...]) -> None:
        self._players = players
        self._roles: dict[str, str] = {}  # by claimant
        self._claimed_this_phase: list[str] = []  # who claimed a role, in order
        self._claimants: set[str] = set()  # of a role or of a result
        self._first_reporters: dict[tuple[str | None, str | None], str] = {}  # by target and result
        self._last_lines: dict[str, _LastLine] = {}  # by speaker, if it claimed or checked anything
        self._previous: Say | None = None

    def add(self, event: Say | Will | Claim | Phase) -> list[Claim]:
        """The claims that `event` makes, in the order in which they apply."""
        if isinstance(event, Phase):
            self._last_lines.clear()
            self._claimed_this_phase.clear()
            self._previous = None
            return []
        claims = [event] if isinstance(event, Claim) else self._read(event)
        self._previous = event if isinstance(event, Say) else self._previous
        for claim in claims:
            self._claimants.add(claim.player)
            if claim.result:
                self._first_reporters.setdefault((claim.target, claim.result), claim.player)
            if claim.withdrawn and claim.target is None:
                self._roles.pop(claim.player, None)
            if claim.role:
                self._roles[claim.player] = claim.role
                self._claimed_this_phase.append(claim.player)
        return claims

    def _read(self, line: Say | Will) -> list[Claim]:
        t, player = line.t, line.player
        last = self._last_lines.pop(player, None)
        if last and t - last.t > FOLLOW_UP_SECONDS:
            last = None
        is_expected = bool(last) or player in self._claimants or self._is_answer_to_claim(line)
        said = sentences(line.text, self._players, player, is_expected)
        if not said:
            return []
        said, is_taken_back = without_jokes(said)
        said = list(map(without_supposing, said))
        role = self._roles.get(player)
        claims = []
        had_claimed_role = bool(last and any(claim.role for claim in last.claims))
        retracts = player in self._claimants and any(roles.retracts(it, role, bool(last)) for it in said)
        if retracts or (is_taken_back and had_claimed_role):
            claims.append(Claim(t=t, player=player, withdrawn=True))
            role, last = None, None
        elif is_taken_back and last:
            claims += [Claim(t=t, player=player, target=it.target, withdrawn=True) for it in last.claims]

        place, claimed = self._role_claimed(said, line, role)
        if claimed:
            claims.append(Claim(t=t, player=player, role=claimed))
        elif last and had_claimed_role and len(last.claims) == 1:
            place = -1  # the role alone, and its result in the next line
        elif last and last.claims and said and said[0].startswith(" and "):
            place = -1  # the list goes on
        # In a line as short as "Bo is mafia. I am the cop", the result may come first.
        is_short = len(said) <= _SENTENCES_OF_A_SHORT_LINE
        beside_claim = () if place is None else range(0 if is_short else place, place + 2)
        scanner = ResultScanner(claimed or role, last.unanswered if last else ())
        for number, sentence in enumerate(said):
            scanner.read(sentence, with_claim=number in beside_claim)
        speaks_of_self = any(_OWN_RESULT.search(sentence) for sentence in said)
        for seat, result, seen in scanner.stated:
            target, others = self._players[seat], tuple(self._players[other] for other in seen)
            first_reporter = self._first_reporters.get((target, result), player)
            if first_reporter != player and not (ability_of(claimed or role) or speaks_of_self):
                continue  # it only passes on what another has reported
            claims.append(
                Claim(t=t, player=player, target=target, result=result, seen=others, withdrawn=not result)
            )
        made = [claim for claim in claims if not claim.withdrawn]
        new_checks = [check for check in scanner.unanswered if not last or check not in last.unanswered]
        if made or new_checks:
            self._last_lines[player] = _LastLine(t, made, new_checks)
        return claims

    def _is_answer_to_claim(self, line: Say | Will) -> bool:
        return any(line.t - last.t <= FOLLOW_UP_SECONDS for last in self._last_lines.values())

    def _answers_about_another(self, line: Say | Will) -> bool:
        """After "what was Bo?", a role on its own is Bo's."""
        asked = self._previous
        if asked is None or asked.player == line.player or line.t - asked.t > FOLLOW_UP_SECONDS:
            return False
        text = asked.text.casefold()
        return len(text) <= _LONGEST_QUESTION and bool(_ASKS_OF_ANOTHER.match(text)) and not _YOU.search(text)

    def _role_claimed(
        self, said: list[str], line: Say | Will, role: str | None
    ) -> tuple[int | None, str | None]:
        """The sentence that claims a role, and which. `role` is the player's standing claim."""
        found = [(place, claim) for place, it in enumerate(said) for claim in roles.role_claims(it)]
        for place, sentence in enumerate(said if not found else ()):
            if place and roles.is_about_anothers_claim(said[place - 1]):
                continue
            opens_line = place == 0 or (place == 1 and roles.announces_a_claim(said[0]))
            if claim := roles.role_alone(sentence, opens_line and self._only_reports(said[place:])):
                if len(line.text.split()) > _WORDS_OF_A_ROLE or not self._answers_about_another(line):
                    found.append((place, claim))
            elif (named := roles.counterclaim(sentence)) is not None and (
                rival := self._contested(line.player, named)
            ):
                found.append((place, roles.RoleClaim(rival)))
        if not found:
            return None, None
        place, claim = min(found, key=lambda it: (it[1].yields_to_others, it[1].role == PLAIN_TOWN.id))
        if claim.yields_to_others and role not in (None, claim.role, PLAIN_TOWN.id):
            return None, None
        return place, claim.role

    def _only_reports(self, said: list[str]) -> bool:
        """Whether a line that opens with a role is that word alone, or goes on to its results."""
        claim = roles.role_alone(said[0], opens_line=True)
        if claim is None:
            return False
        if said[0].split()[-1][0] == "#" and not {",", ":"} & set(said[0]):
            return True
        scanner = ResultScanner(claim.role)
        for sentence in said[:2]:
            scanner.read(sentence, with_claim=False)
        return bool(scanner.stated)

    def _contested(self, player: str, named: list[int]) -> str | None:
        """The role that a bare counterclaim is to: that of the player named, or the latest of this phase."""
        rivals = [self._players[seat] for seat in named] or self._claimed_this_phase[::-1][:_RIVALS]
        claimed = (self._roles.get(rival) for rival in rivals if rival != player)
        return next((role for role in claimed if role and ROLES[role] != PLAIN_TOWN), None)
