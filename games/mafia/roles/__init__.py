"""Mafia's roles: what one is, the list of them, their modifiers, and the names that people type."""

from .data import MAFIA, MAFIA_KILL, PLAIN_MAFIA, PLAIN_TOWN, ROLES, TOWN
from .modifiers import MODIFIERS
from .names import plain_words, read_role, search
from .spec import ARMOUR, MafiaRole, Power

__all__ = [
    "ARMOUR",
    "MAFIA",
    "MAFIA_KILL",
    "MODIFIERS",
    "PLAIN_MAFIA",
    "PLAIN_TOWN",
    "ROLES",
    "TOWN",
    "MafiaRole",
    "Power",
    "plain_words",
    "read_role",
    "search",
]
