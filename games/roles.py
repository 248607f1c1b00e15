"""The roles, and the side that each plays for."""

SIDES = {"bystander": "bystanders", "mafioso": "mafia", "villager": "villagers", "pirate": "pirate"}
DECEIVING_SIDES = frozenset({"mafia", "pirate"})


def deceives(role: str) -> bool:
    return SIDES[role] in DECEIVING_SIDES
