"""The results that a Mafia player can claim, by the ids that `Claim` events store."""

from ..engine.claims import ClaimableResult
from .abilities.find_gun import GUN, NO_GUN
from .roles import ROLES

GUILTY, INNOCENT, VISITED, VISITED_BY = "guilty", "innocent", "visited", "visited_by"

CLAIMABLE_RESULTS = {
    GUILTY: ClaimableResult("investigate", guilty=True),
    INNOCENT: ClaimableResult("investigate", guilty=False),
    GUN: ClaimableResult("find_gun", result=GUN),
    NO_GUN: ClaimableResult("find_gun", result=NO_GUN),
    VISITED: ClaimableResult("track", lists_players=True),
    VISITED_BY: ClaimableResult("watch", lists_players=True),
    # What a role cop is told. A mason who names a partner says the same.
    **{role.appears_as: ClaimableResult("learn_role", result=role.appears_as) for role in ROLES.values()},
}
