"""Pirate's two roles."""

from ..engine.roles import Alignment, RoleSpec, Side

VILLAGER = RoleSpec("villager", Side("villagers", Alignment.HONEST))
PIRATE = RoleSpec("pirate", Side("pirate", Alignment.DECEIVER))
ROLES = {role.id: role for role in (VILLAGER, PIRATE)}
