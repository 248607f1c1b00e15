"""Which roles a Mafia table is dealt."""

import re
from collections import Counter
from difflib import get_close_matches
from random import Random

from .commands import Refused
from .roles import MAFIA_ROLES, SIDES, deceives, plays_alone

CLASSIC, CHAOS = "classic", "chaos"
MOST_PLAYERS = 20
MOST_MAFIA = 5  # hints weigh every possible team: 15,504 at a full table
MAX_CUSTOM_CHARACTERS = 400
LARGEST_TABLE_FOR = {1: 6, 2: 11, 3: 16, 4: MOST_PLAYERS}  # mafia: players

# Each role with the smallest table that has it. Plain mafiosi bring the mafia up to their usual number, and
# the other seats are bystanders. Where the town has powers, the mafia grow sooner.
NAMED: dict[str, tuple[tuple[str, int], ...]] = {
    CLASSIC: (),
    "sleuth": (
        *(("detective", 4), ("doctor", 7)),
        *(("mafioso", 4), ("mafioso", 7), ("mafioso", 10), ("mafioso", 12), ("mafioso", 15)),
    ),
    "intrigue": (
        *(("detective", 4), ("miller", 6), ("doctor", 7), ("tracker", 8), ("mason", 10), ("mason", 10)),
        *(
            ("watcher", 16),
            ("mafioso", 4),
            ("godfather", 7),
            ("framer", 10),
            ("roleblocker", 12),
            ("mafioso", 15),
        ),
    ),
    "mayhem": (
        *(
            ("vigilante", 4),
            ("doctor", 7),
            ("bodyguard", 8),
            ("serial killer", 9),
            ("detective", 10),
            ("mayor", 13),
        ),
        *(("mafioso", 4), ("roleblocker", 7), ("godfather", 9), ("mafioso", 12), ("mafioso", 15)),
    ),
}
NAMES = (*NAMED, CHAOS)
_COUNTED = re.compile(r"(?:(\d{1,3}) ?[x\u00d7]? ?)?(.*?)(?: ?[x\u00d7:] ?(\d{1,3}))?")
_OTHER_NAMES = {"mafia": "mafioso", "mafiosi": "mafioso", "villager": "bystander", "cop": "detective"}


def usual_mafia(size: int) -> int:
    return next(mafia for mafia, largest in LARGEST_TABLE_FOR.items() if size <= largest)


def normalise(text: str) -> str:
    """A setup's name, or a custom list of roles in one spelling. Refuses what no table could play."""
    if (name := text.strip().lower()) in NAMES:
        return name
    roles = Counter(_custom(text))
    return ", ".join(
        role if roles[role] == 1 else f"{roles[role]} {role}" for role in MAFIA_ROLES if roles[role]
    )


def smallest_table(setup: str) -> int:
    """Enough seats for every role, with the mafia under half of them."""
    roles = [] if setup in NAMES else _custom(setup)
    return max(4, len(roles), 2 * sum(map(deceives, roles)) + 1)


def lineup(setup: str, size: int) -> list[str] | None:
    """The roles in play, which everyone may know. In chaos they are secret."""
    if setup == CHAOS:
        return None
    if size < (least := smallest_table(setup)):
        raise Refused("setup_needs", least=least, count=size)
    if setup in NAMED:
        roles = [role for role, smallest in NAMED[setup] if size >= smallest]
        roles += ["mafioso"] * (usual_mafia(size) - sum(map(deceives, roles)))
    else:
        roles = _custom(setup)
    return sorted(roles + ["bystander"] * (size - len(roles)), key=list(MAFIA_ROLES).index)


def draw_chaos(size: int, rng: Random) -> list[str]:
    """The usual number of mafia; any role may turn up, but those who win alone need room."""
    mafia = [role for role in MAFIA_ROLES if deceives(role)]
    town = [role for role in MAFIA_ROLES if SIDES[role] == "bystanders"]
    loners = [role for role in MAFIA_ROLES if plays_alone(role)]
    roles = rng.choices(mafia, k=usual_mafia(size))
    roles += [role for role in rng.sample(loners, min(len(loners), (size - 3) // 3)) if rng.random() < 0.5]
    roles += rng.choices(town, k=size - len(roles))
    lonely = _lone_teammates(roles)
    return ["bystander" if role in lonely else role for role in roles]


def _custom(text: str) -> list[str]:
    if len(text) > MAX_CUSTOM_CHARACTERS:
        raise Refused("setup_too_long", most=MAX_CUSTOM_CHARACTERS)
    roles: list[str] = []
    for part in re.split(r"[,;+/\n\t]| and ", text.lower()):
        if found := (words := " ".join(re.sub("[-_]", " ", part).split())) and _COUNTED.fullmatch(words):
            roles += [_role(found[2])] * int(found[1] or found[3] or 1)
    mafia = sum(map(deceives, roles))
    if not mafia:
        raise Refused("setup_no_mafia")
    if len(roles) > MOST_PLAYERS or mafia > MOST_MAFIA:
        raise Refused("setup_too_large", most=MOST_PLAYERS, mafia=MOST_MAFIA)
    if lonely := _lone_teammates(roles):
        raise Refused("setup_lonely", role=lonely[0])
    for role, count in Counter(roles).items():
        if count > 1 and plays_alone(role):
            raise Refused("setup_only_one", role=role)
    return roles


def _role(word: str) -> str:
    for spelling in (word, word.removesuffix("s")):
        if (role := _OTHER_NAMES.get(spelling, spelling)) in MAFIA_ROLES:
            return role
    if close := get_close_matches(word, [*MAFIA_ROLES, *NAMES], n=1):
        raise Refused("setup_misspelt", word=word, close=close[0])
    raise Refused("setup_unknown", word=word, setups=", ".join(NAMES), roles=", ".join(MAFIA_ROLES))


def _lone_teammates(roles: list[str]) -> list[str]:
    return [
        role for role in roles if MAFIA_ROLES[role].team and not deceives(role) and roles.count(role) == 1
    ]
