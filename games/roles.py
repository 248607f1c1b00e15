"""The roles. Each is a side, at most one night ability and a few traits; `night` says what abilities do."""

from dataclasses import dataclass
from typing import Literal

Ability = Literal["block", "frame", "protect", "guard", "kill", "investigate", "track", "watch"]
HONEST_SIDES = frozenset({"bystanders", "villagers"})
DECEIVING_SIDES = frozenset({"mafia", "pirate"})


@dataclass(frozen=True)
class RoleSpec:
    side: str
    ability: Ability | None = None
    team: str | None = None  # a team's members know each other, and talk at night
    disguised: bool = False  # an investigation gives the wrong answer
    armoured: bool = False  # cannot be killed at night
    votes: int = 1

    @property
    def looks_guilty(self) -> bool:
        return (self.side == "mafia") != self.disguised


MAFIA_ROLES = {
    "bystander": RoleSpec("bystanders"),
    "detective": RoleSpec("bystanders", "investigate"),
    "doctor": RoleSpec("bystanders", "protect"),
    "bodyguard": RoleSpec("bystanders", "guard"),
    "vigilante": RoleSpec("bystanders", "kill"),
    "tracker": RoleSpec("bystanders", "track"),
    "watcher": RoleSpec("bystanders", "watch"),
    "mason": RoleSpec("bystanders", team="masons"),
    "miller": RoleSpec("bystanders", disguised=True),
    "mayor": RoleSpec("bystanders", votes=2),
    "mafioso": RoleSpec("mafia", "kill", team="mafia"),
    "godfather": RoleSpec("mafia", "kill", team="mafia", disguised=True),
    "roleblocker": RoleSpec("mafia", "block", team="mafia"),
    "framer": RoleSpec("mafia", "frame", team="mafia"),
    "jester": RoleSpec("jester"),
    "serial killer": RoleSpec("killer", "kill", armoured=True),
}
ROLES = {**MAFIA_ROLES, "villager": RoleSpec("villagers"), "pirate": RoleSpec("pirate")}
SIDES = {name: role.side for name, role in ROLES.items()}


def deceives(role: str) -> bool:
    """Whether the role is one of those that a ranking looks for."""
    return SIDES[role] in DECEIVING_SIDES


def plays_alone(role: str) -> bool:
    """Neither honest nor a deceiver, like the jester."""
    return SIDES[role] not in HONEST_SIDES | DECEIVING_SIDES
