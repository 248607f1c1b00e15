"""After a game: each claim beside the truth, and the lies that players owned up to."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum

from msgspec.structs import replace

from detectors.speech.claims.reader import ClaimReader
from games.engine.commands import Refused
from games.engine.events import Claim, Confirm, Finding, Phase, Role, Say, Will
from games.engine.game import Game
from games.engine.views import can_see

CLAIMS_OF_A_PLAYER = 6  # their last, so that one player's flood leaves room for the others'


class Verdict(Enum):
    TRUE = "true"
    FALSE = "false"
    # "I'm a townie" is read as a claim to a plain role, and may have meant no more than the side.
    RIGHT_SIDE = "right_side"


@dataclass(frozen=True)
class CheckedClaim:
    claim: Claim  # of a role or of a result, never of both
    verdict: Verdict
    line: str | None  # that it was read from; None if it came by command


@dataclass(frozen=True)
class LieReport:
    claims: dict[str, list[CheckedClaim]]  # by claimant, with those that they took back
    markers: int  # players who have marked their lines
    lies: list[Say]


def report(game: Game) -> LieReport:
    if not game.closed:
        raise Refused("not_over")
    checked = list(_checked_claims(game)) if game.has_claims else []
    claims = {player: [it for it in checked if it.claim.player == player] for player in game.players}
    latest = {player: own[-CLAIMS_OF_A_PLAYER:] for player, own in claims.items() if own}
    marks = game.marks
    return LieReport(latest, len(marks), [it for it in game.lines if it.id in marks.get(it.player, ())])


def _checked_claims(game: Game) -> Iterator[CheckedClaim]:
    """Each one that was made in the open, where it was first made."""
    reader, made = ClaimReader(tuple(game.players)), set[Claim]()
    for event in game.log:
        if event.audience is not None or not isinstance(event, Say | Will | Claim | Phase):
            continue
        line = event.text if isinstance(event, Say | Will) else None
        for both in reader.add(event):
            of_role = Claim(t=0, player=both.player, role=both.role)
            of_result = replace(both, t=0, role=None)
            if both.role and of_role not in made:
                yield CheckedClaim(of_role, check_role(game, both.player, both.role), line)
            if both.result and both.target and of_result not in made:
                said = game.claimable_results[both.result].finding(
                    event.t, both.player, both.target, both.seen
                )
                yield CheckedClaim(of_result, check_result(game, said), line)
            made.update((of_role, of_result))


def check_role(game: Game, player: str, role: str) -> Verdict:
    claimed, held = game.role(role), game.role(game.roles[player])
    if claimed.id == held.id:
        return Verdict.TRUE
    return Verdict.RIGHT_SIDE if claimed.side == held.side and not claimed.description() else Verdict.FALSE


def check_result(game: Game, said: Finding) -> Verdict:
    """True if its maker had been told so by then, rightly or not: by an ability, or on a teammate's card."""
    if any(_gist(it) == _gist(said) for it in game.findings if it.t <= said.t):
        return Verdict.TRUE
    cards = (it for it in game.log if isinstance(it, Role | Confirm) and it.player == said.target)
    knew = said.result and any(
        can_see(said.player, it) and game.role(it.role).id == said.result for it in cards
    )
    return Verdict.TRUE if knew else Verdict.FALSE


def _gist(finding: Finding) -> Finding:
    return replace(finding, t=0, audience=None, seen=tuple(sorted(finding.seen)))
