"""The results that a player can claim to have, and the checks on a claim made by command."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from .commands import Refused
from .events import Claim, Finding


@dataclass(frozen=True, slots=True)
class ClaimableResult:
    """One answer that an ability can give, in the fields of its `Finding`."""

    ability: str
    guilty: bool | None = None
    result: str | None = None
    lists_players: bool = False  # the answer is in `seen`, where empty means nobody

    def finding(self, t: float, player: str, target: str, seen: tuple[str, ...] = ()) -> Finding:
        """What `player` was told, if the claim is true."""
        return Finding(
            t=t,
            player=player,
            ability=self.ability,
            target=target,
            guilty=self.guilty,
            seen=seen,
            result=self.result,
        )


def check_claim(claim: Claim, players: Collection[str], results: Mapping[str, ClaimableResult]) -> None:
    """Raises `Refused` unless the parts of `claim` fit together. Whether it is true makes no difference."""
    if not {claim.target, *claim.seen} <= {None, *players}:
        raise Refused("unknown_player")
    if claim.target == claim.player:
        raise Refused("self_target")
    if claim.withdrawn:
        if claim.role is not None or claim.result is not None or claim.seen:
            raise Refused("claim_and_withdrawal")
    elif (claim.target is None) != (claim.result is None) or (claim.seen and claim.result is None):
        raise Refused("claim_incomplete")
    elif claim.result is None:
        if claim.role is None:
            raise Refused("claim_empty")
    elif claim.result not in results:
        raise Refused("claim_result_unknown")
    elif claim.seen and not results[claim.result].lists_players:
        raise Refused("claim_lists_nobody")
