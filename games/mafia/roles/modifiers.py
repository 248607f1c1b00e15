"""Modifiers, which change a role: how each is typed, what it does, and where it makes no sense."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from ...engine.commands import Refused
from ...engine.phrases import Phrase, phrase
from .data import MAFIA_KILL
from .spec import AppliedModifier, MafiaRole, Nights, Power

MOST_SHOTS = 9
MOST_RANDOM_SHOTS = 3
_NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_SHOTS = rf"(\d{{1,3}}|{'|'.join(_NUMBER_WORDS)}) ?shots?"
_BULLETPROOF = "(?:bullet ?proof|bp)"


@dataclass(frozen=True)
class Modifier:
    id: str
    spelling: str  # `{}` stands for its count
    typed: str  # a pattern for lower-case words with no hyphens; its one group, if any, is the count
    change: Callable[[MafiaRole, int | None], MafiaRole]  # may raise `_Unfit`

    @property
    def is_counted(self) -> bool:
        return "{}" in self.spelling

    def description(self) -> Phrase:
        return phrase(f"modifier_help.{self.id}")


class _Unfit(Exception):
    """Holds the reason of the refusal."""


def _limit(role: MafiaRole, fits: Callable[[Power], bool], change: Callable[[Power], Power]) -> MafiaRole:
    """The mafia's kill belongs to all of them, so a modifier on one leaves it alone."""

    def is_own(power: Power) -> bool:
        return fits(power) and not (role.deceives and power == MAFIA_KILL)

    return replace(role, powers=tuple(change(power) if is_own(power) else power for power in role.powers))


def _shots(role: MafiaRole, count: int | None) -> MafiaRole:
    def is_spent_by_use(power: Power) -> bool:
        return bool(power.ability.phases) and not power.ability.standing

    limited = _limit(role, is_spent_by_use, lambda power: replace(power, uses=count))
    if not any(power.uses for power in limited.powers):
        raise _Unfit("modifier_needs_ability")
    return limited


def _on_nights(nights: Nights, role: MafiaRole, count: int | None) -> MafiaRole:
    if any(power.nights is not Nights.ALL for power in role.powers):
        raise _Unfit("modifier_conflict")
    limited = _limit(
        role, lambda power: bool(power.ability.step), lambda power: replace(power, nights=nights)
    )
    if limited == role:
        raise _Unfit("modifier_needs_night_ability")
    return limited


def _bulletproof(role: MafiaRole, count: int | None) -> MafiaRole:
    if role.armoured:
        raise _Unfit("modifier_redundant")
    if role.macho:
        raise _Unfit("modifier_conflict")
    return replace(role, armoured=True, armour_uses=count)


def _macho(role: MafiaRole, count: int | None) -> MafiaRole:
    if role.armoured:
        raise _Unfit("modifier_conflict")
    return replace(role, macho=True)


# In the order in which a name spells them. "2-shot" directly before "bulletproof" counts the armour.
MODIFIERS = (
    Modifier("macho", "macho", "macho", _macho),
    Modifier("limited_bulletproof", "{}-shot bulletproof", f"{_SHOTS} {_BULLETPROOF}", _bulletproof),
    Modifier("bulletproof", "bulletproof", _BULLETPROOF, _bulletproof),
    Modifier("odd_night", "odd-night", "odd(?: ?nights?)?", partial(_on_nights, Nights.ODD)),
    Modifier("even_night", "even-night", "even(?: ?nights?)?", partial(_on_nights, Nights.EVEN)),
    Modifier("novice", "novice", "novice", partial(_on_nights, Nights.LATER)),
    Modifier("shots", "{}-shot", _SHOTS, _shots),
)


def split_modifiers(words: str) -> tuple[list[tuple[Modifier, int | None]], str]:
    """The modifiers anywhere in `words`, each with its count, and the words that remain."""
    found: list[tuple[Modifier, int | None]] = []
    for modifier in MODIFIERS:
        pattern = rf"\b{modifier.typed}\b"
        for match in re.finditer(pattern, words):
            found.append((modifier, _number(match[1]) if modifier.is_counted else None))
        words = re.sub(pattern, "|", words)  # the mark keeps the words on either side apart
    return found, " ".join(words.replace("|", " ").split())


def with_modifiers(role: MafiaRole, modifiers: Iterable[tuple[Modifier, int | None]]) -> MafiaRole:
    """`modifiers` is in the order of `MODIFIERS`. Refuses one that does not fit."""
    for modifier, count in modifiers:
        applied = AppliedModifier(modifier.id, modifier.spelling.format(count), count)
        if count is not None and not 1 <= count <= MOST_SHOTS:
            raise Refused("modifier_count", most=MOST_SHOTS)
        try:
            if any(earlier.id == modifier.id for earlier in role.modifiers):
                raise _Unfit("modifier_conflict")
            role = replace(modifier.change(role, count), modifiers=(*role.modifiers, applied))
        except _Unfit as unfit:
            raise Refused(str(unfit), role=role.title(), modified=applied.title(role.title())) from None
    return role


def with_random_modifier(role: MafiaRole, rng: Random) -> MafiaRole:
    fitting = []
    for modifier in MODIFIERS:
        count = rng.randint(1, MOST_RANDOM_SHOTS) if modifier.is_counted else None
        with suppress(Refused):
            fitting.append(with_modifiers(role, [(modifier, count)]))
    return rng.choice(fitting) if fitting else role


def _number(word: str) -> int:
    return _NUMBER_WORDS.index(word) + 1 if word in _NUMBER_WORDS else int(word)
