"""Reads a role as people and events write it: modifiers and a name, such as "2-shot vig"."""

import re
import unicodedata
from contextlib import suppress
from difflib import get_close_matches
from functools import lru_cache

from ...engine.commands import Refused
from .data import MAFIA, PLAIN_TOWN, ROLES, TOWN
from .modifiers import split_modifiers, with_modifiers
from .spec import MafiaRole

MAX_NAME_CHARACTERS = 100
_SIDE_WORDS = {"town": TOWN, "village": TOWN, "mafia": MAFIA, "scum": MAFIA, "wolf": MAFIA}
# The Werewolf theme's names, besides those that are among a role's other names anyway.
THEMED_NAMES = {
    "blacksmith": "gunsmith",
    "oracle": "role cop",
    "village hypnotist": "town roleblocker",
    "marksman": "day vigilante",
    "coachman": "bus driver",
    "alpha": "godfather",
    "alpha wolf": "godfather",
    "hypnotist": "roleblocker",
    "trickster wolf": "framer",
    "dire wolf": "strongman",
    "shadow wolf": "ninja",
    "ravenous wolf": "janitor",
    "wolf oracle": "mafia role cop",
    "wolf neighbour": "mafia neighbour",
}
# Spaces make no difference: "role blocker", "rolecop".
_BY_NAME = {name.replace(" ", ""): role for role in ROLES.values() for name in (role.id, *role.other_names)}
_BY_NAME |= {name.replace(" ", ""): ROLES[role] for name, role in THEMED_NAMES.items()}


def plain_words(text: str) -> str:
    """Lower case, with single spaces in place of dashes, underscores and brackets."""
    return " ".join(re.sub(r"[-\u2010-\u2015_()]", " ", unicodedata.normalize("NFKC", text).lower()).split())


@lru_cache(maxsize=4096)
def read_role(text: str) -> MafiaRole:
    """The role that `text` names, or `Refused`. Modifiers on their own describe a bystander."""
    words = plain_words(text[:MAX_NAME_CHARACTERS])
    modifiers, name = split_modifiers(words)
    role = PLAIN_TOWN if modifiers and not name else _named(name)
    if role and len(text) <= MAX_NAME_CHARACTERS:
        return with_modifiers(role, modifiers)
    if close := _close_to(name, cutoff=0.75):
        raise Refused("role_misspelt", word=name, close=close[0].title())
    raise Refused("role_unknown", word=name, roles=tuple(role.title() for role in ROLES.values()))


def search(text: str) -> list[MafiaRole]:
    """The roles that `text` could mean, best first: the one it names, those it is part of, or near misses."""
    found: list[MafiaRole] = []
    with suppress(Refused):
        found.append(read_role(text))
    _, name = split_modifiers(plain_words(text[:MAX_NAME_CHARACTERS]))
    if found and not name:
        return found
    part = name.replace(" ", "")
    found += [role for known, role in _BY_NAME.items() if known.startswith(part)]
    found += [role for known, role in _BY_NAME.items() if part in known]
    best: dict[str, MafiaRole] = {}
    for role in found or _close_to(name, cutoff=0.6):
        best.setdefault(role.id, role)
    return list(best.values())


def _named(name: str) -> MafiaRole | None:
    """A side may stand before a role, as in "town cop", if it is that role's side."""
    squeezed = name.replace(" ", "")
    if role := _BY_NAME.get(squeezed) or _BY_NAME.get(squeezed.replace("wolves", "wolf").removesuffix("s")):
        return role
    first, _, rest = name.partition(" ")
    if (side := _SIDE_WORDS.get(first)) and (role := _named(rest)):
        for other in (role, *ROLES.values()):
            if other.side == side and other.appears_as == role.appears_as:
                return other
        raise Refused("role_wrong_side", role=role.title(), deceives=int(side == MAFIA))
    return None


def _close_to(name: str, cutoff: float) -> list[MafiaRole]:
    return [_BY_NAME[known] for known in get_close_matches(name.replace(" ", ""), _BY_NAME, cutoff=cutoff)]
