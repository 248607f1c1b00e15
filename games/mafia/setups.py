"""Which roles a Mafia table is dealt."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from functools import lru_cache
from random import Random

from ..engine.actions import Purpose
from ..engine.commands import Refused
from ..engine.phrases import phrase
from ..engine.roles import Alignment
from .roles import PLAIN_MAFIA, PLAIN_TOWN, ROLES, MafiaRole, plain_words, read_role
from .roles.modifiers import with_random_modifier

CLASSIC, CHAOS = "classic", "chaos"
FEWEST_PLAYERS, MOST_PLAYERS = 4, 20
MOST_MAFIA = 5  # hints weigh every possible team: 15,504 at a full table
MAX_CUSTOM_CHARACTERS = 400
LARGEST_TABLE_FOR = {1: 6, 2: 11, 3: 16, 4: MOST_PLAYERS}  # mafia: players
CHAOS_MOST_ALONE = 3
CHAOS_ALONE_CHANCE = 0.5  # for each that there is room for
CHAOS_MODIFIER_CHANCE = 0.15  # for each seat

# Each role with the smallest table that has it. Plain mafiosi bring the mafia up to their usual number, and
# the other seats are bystanders. Where the town has powers, the mafia grow sooner.
NAMED: dict[str, tuple[tuple[str, int], ...]] = {
    CLASSIC: (),
    "sleuth": (
        *(("detective", 4), ("doctor", 7)),
        *(("mafioso", 4), ("mafioso", 7), ("mafioso", 10), ("mafioso", 12), ("mafioso", 15)),
    ),
    "intrigue": (
        *(("detective", 4), ("miller", 6), ("doctor", 7), ("tracker", 10), ("mason", 14), ("mason", 14)),
        ("watcher", 16),
        *(("mafioso", 4), ("godfather", 7), ("framer", 10), ("roleblocker", 12), ("mafioso", 15)),
    ),
    "mayhem": (
        *(("vigilante", 4), ("doctor", 7), ("bodyguard", 8), ("serial killer", 9), ("detective", 9)),
        ("mayor", 13),
        *(("mafioso", 4), ("roleblocker", 7), ("godfather", 9), ("mafioso", 15), ("mafioso", 18)),
    ),
}
NAMES = (*NAMED, CHAOS)
_SEPARATOR = re.compile(r"[,;+&/\r\n\t\uff0c]| and ")
# What a pasted list brings along: numbering, which is no count, bullets, quotes, markdown and full stops.
_DECORATION = re.compile(r'^\s*\d+[.)](?!\d)|[*\u2022`"\u201c\u201d\[\].]')
# A count stands before or after the role, but the number in "2 shot" is not one.
_COUNTED = re.compile(r"(?:(\d{1,3})(?!\d| ?shot) ?[x\u00d7]? ?)?(.*?)(?: ?[x\u00d7:] ?(\d{1,3}))?")


def usual_mafia(size: int) -> int:
    return next(mafia for mafia, largest in LARGEST_TABLE_FOR.items() if size <= largest)


def normalise(text: str) -> str:
    """A setup's name, or a custom list of roles in one spelling. Refuses what no table could play."""
    if (name := _undecorated(text)) in NAMES:
        return name
    counts = Counter(in_order(_custom(text)))
    spelt = ", ".join(role if count == 1 else f"{count} {role}" for role, count in counts.items())
    _require_short(spelt)
    return spelt


def smallest_table(setup: str) -> int:
    """Enough seats for every role, with the mafia under half of them."""
    roles = () if setup in NAMES else _custom(setup)
    return max(FEWEST_PLAYERS, len(roles), 2 * _count_mafia(roles) + 1)


def lineup(setup: str, size: int) -> list[str] | None:
    """The names of the roles in play, which everyone may know. In chaos they are secret."""
    if setup == CHAOS:
        return None
    if size < (least := smallest_table(setup)):
        raise Refused("setup_needs", least=least, count=size)
    if setup in NAMED:
        roles = [ROLES[role] for role, smallest in NAMED[setup] if size >= smallest]
        roles += [PLAIN_MAFIA] * (usual_mafia(size) - _count_mafia(roles))
    else:
        roles = list(_custom(setup))
    return in_order(roles + [PLAIN_TOWN] * (size - len(roles)))


def draw_chaos(size: int, rng: Random) -> list[str]:
    """The usual number of mafia; any role may turn up, but those who win alone need room."""
    mafia = [role for role in ROLES.values() if role.deceives]
    town = [role for role in ROLES.values() if role.honest]
    alone = [role for role in ROLES.values() if role.plays_alone]
    roles = [rng.choice([role for role in mafia if not role.unknown_to_mafia])]
    roles += rng.choices(mafia, k=usual_mafia(size) - 1)
    roles += [role for role in rng.sample(alone, _room_for_alone(size)) if rng.random() < CHAOS_ALONE_CHANCE]
    while len(roles) < size:
        if lonely := _without_partner(roles):
            roles.append(next(role for role in town if role.partners == lonely[0].partners))
        else:
            has_room_for_two = len(roles) + 1 < size
            roles.append(rng.choice([role for role in town if has_room_for_two or not role.partners]))
    return [
        (with_random_modifier(role, rng) if rng.random() < CHAOS_MODIFIER_CHANCE else role).name
        for role in roles
    ]


def expected_in_chaos(size: int, mafia: int) -> dict[MafiaRole, float]:
    """About how many seats `draw_chaos` gives each role, leaving out those announced at the deal."""
    alone = CHAOS_ALONE_CHANCE * _room_for_alone(size)
    seats = {
        Alignment.DECEIVER: mafia,
        Alignment.ALONE: alone,
        Alignment.HONEST: max(1, size - mafia - alone),
    }
    kinds = Counter(role.side.alignment for role in ROLES.values())
    return {
        role: 0 if role.has(Purpose.REVEAL) else seats[role.side.alignment] / kinds[role.side.alignment]
        for role in ROLES.values()
    }


def _room_for_alone(size: int) -> int:
    return min(CHAOS_MOST_ALONE, (size - 3) // 3)


@lru_cache(maxsize=256)
def _custom(text: str) -> tuple[MafiaRole, ...]:
    _require_short(text)
    roles: list[MafiaRole] = []
    for part in _SEPARATOR.split(text.lower()):
        if found := (words := _undecorated(part)) and _COUNTED.fullmatch(words):
            roles += [_role(found[2])] * int(found[1] or found[3] or 1)
    if not any(role.deceives and not role.unknown_to_mafia for role in roles):
        raise Refused("setup_no_mafia")
    if len(roles) > MOST_PLAYERS or _count_mafia(roles) > MOST_MAFIA:
        raise Refused("setup_too_large", most=MOST_PLAYERS, mafia=MOST_MAFIA)
    if lonely := _without_partner(roles):
        raise Refused("setup_lonely", role=ROLES[lonely[0].id].title())
    for role, count in Counter(role.id for role in roles if role.plays_alone).items():
        if count > 1:
            raise Refused("setup_only_one", role=ROLES[role].title())
    return tuple(roles)


def _undecorated(text: str) -> str:
    return plain_words(_DECORATION.sub(" ", text))


def _require_short(text: str) -> None:
    if len(text) > MAX_CUSTOM_CHARACTERS:
        raise Refused("setup_too_long", most=MAX_CUSTOM_CHARACTERS)


def _role(words: str) -> MafiaRole:
    """A word that is no role may have been meant for a setup."""
    try:
        return read_role(words)
    except Refused as refused:
        if refused.reason == "role_misspelt":
            raise Refused("setup_misspelt", **refused.details) from refused
        if refused.reason != "role_unknown":
            raise
        titles = {name: phrase(f"setup_name.{name}") for name in NAMES}
        if close := get_close_matches(words, NAMES, n=1):
            raise Refused("setup_misspelt", word=words, close=titles[close[0]]) from refused
        raise Refused("setup_unknown", setups=tuple(titles.values()), **refused.details) from refused


def _count_mafia(roles: Iterable[MafiaRole]) -> int:
    return sum(role.deceives for role in roles)


def in_order(roles: Iterable[MafiaRole]) -> list[str]:
    ids = list(ROLES)
    return [role.name for role in sorted(roles, key=lambda role: (ids.index(role.id), role.name))]


def _without_partner(roles: Sequence[MafiaRole]) -> list[MafiaRole]:
    groups = Counter(role.partners for role in roles)
    return [role for role in roles if role.partners and groups[role.partners] == 1]
