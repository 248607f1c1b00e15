"""After a game: each claim beside the truth, and the lies that players owned up to."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum

from msgspec.structs import replace

from detectors.speech.claims.reader import ClaimReader
from games.engine.commands import Refused
from games.engine.events import Claim, Finding, Phase, Say, Will
from games.engine.game import Game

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
    lies = [line for line in game.lines if line.id in game.marks.get(line.player, ())]
    return LieReport(
        {player: own[-CLAIMS_OF_A_PLAYER:] for player, own in claims.items() if own}, len(game.marks), lies
    )


def _checked_claims(game: Game) -> Iterator[CheckedClaim]:
    """Each one that was made in the open, where it was first made."""
    reader, made = ClaimReader(tuple(game.players)), set[Claim]()
    findings = [event for event in game.log if isinstance(event, Finding)]
    for event in game.log:
        if event.audience is not None or not isinstance(event, Say | Will | Claim | Phase):
            continue
        line = event.text if isinstance(event, Say | Will) else None
        for both in reader.add(event):
            of_role = Claim(t=0, player=both.player, role=both.role)
            of_result = replace(both, t=0, role=None)
            if both.role and of_role not in made:
                yield CheckedClaim(of_role, _of_role(game, both.player, both.role), line)
            if both.result and of_result not in made:
                yield CheckedClaim(of_result, _of_result(game, both, findings), line)
            made.update((of_role, of_result))


def _of_role(game: Game, player: str, role: str) -> Verdict:
    claimed, held = game.role(role), game.role(game.roles[player])
    if claimed.id == held.id:
        return Verdict.TRUE
    return Verdict.RIGHT_SIDE if claimed.side == held.side and not claimed.description() else Verdict.FALSE


def _of_result(game: Game, claim: Claim, findings: list[Finding]) -> Verdict:
    """True if they were told so, rightly or not. A teammate's role is known without being told."""
    assert claim.result and claim.target
    said = game.claimable_results[claim.result].finding(0, claim.player, claim.target, claim.seen)
    was_told = any(_gist(said) == _gist(finding) for finding in findings)
    held, own = (game.role(game.roles[player]) for player in (claim.target, claim.player))
    knew = said.result == held.id and held.team is not None and held.team == own.team
    return Verdict.TRUE if was_told or knew else Verdict.FALSE


def _gist(finding: Finding) -> Finding:
    return replace(finding, t=0, audience=None, seen=tuple(sorted(finding.seen)))
