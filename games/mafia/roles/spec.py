"""What a Mafia role is made of: a side, powers, traits and modifiers."""

from collections.abc import Sized
from dataclasses import dataclass
from enum import StrEnum, auto

from ...engine.actions import Purpose
from ...engine.phases import PhaseSpec
from ...engine.phrases import Phrase, phrase
from ...engine.roles import RoleSpec
from ..ability import Ability

ARMOUR = "armour"  # stands for an ability in the `Use` that counts a night on which armour held


class Nights(StrEnum):
    """On which nights a power can be used."""

    ALL = auto()
    ODD = auto()
    EVEN = auto()
    LATER = auto()  # all but the first

    def include(self, number: int) -> bool:
        match self:
            case Nights.ALL:
                return True
            case Nights.ODD:
                return number % 2 == 1
            case Nights.EVEN:
                return number % 2 == 0
            case Nights.LATER:
                return number > 1


@dataclass(frozen=True)
class Power:
    """An ability as one role has it."""

    ability: Ability
    uses: int | None = None  # None is no limit
    nights: Nights = Nights.ALL

    def is_ready(self, phase: PhaseSpec, night_number: int) -> bool:
        return phase in self.ability.phases and self.nights.include(night_number)

    def uses_left(self, used: Sized) -> int | None:
        return None if self.uses is None else self.uses - len(used)

    def description(self) -> Phrase:
        described = phrase(f"ability.{self.ability.id}")
        if self.nights is not Nights.ALL:
            described = phrase(f"limit.{self.nights}_nights", ability=described)
        return described if self.uses is None else phrase("limit.uses", ability=described, count=self.uses)


@dataclass(frozen=True)
class AppliedModifier:
    id: str
    spelling: str
    count: int | None

    def title(self, role: Phrase) -> Phrase:
        """The display name of `role` with this modifier."""
        count = {} if self.count is None else {"count": self.count}
        return phrase(f"modifier.{self.id}", role=role, **count)


@dataclass(frozen=True)
class MafiaRole(RoleSpec):
    powers: tuple[Power, ...] = ()
    knows_team: bool = False  # the team's members are told each other's roles
    unknown_to_mafia: bool = False  # one of them who knows the rest, and whom they do not know
    partners: str | None = None  # a setup needs another role with the same word here
    disguised: bool = False  # an investigation gives the wrong answer
    armed: bool = False  # a gunsmith finds a gun
    job: str | None = None  # what a role cop is told, if not the id: it never gives the side away
    armoured: bool = False  # attacks at night fail
    armour_uses: int | None = None  # on so many nights; None is no limit
    macho: bool = False  # nobody can protect or guard them
    modifiers: tuple[AppliedModifier, ...] = ()

    @property
    def name(self) -> str:
        return " ".join([*(modifier.spelling for modifier in self.modifiers), self.id])

    @property
    def looks_guilty(self) -> bool:
        return self.deceives != self.disguised

    @property
    def appears_as(self) -> str:
        return self.job or self.id

    @property
    def may_be_seen_visiting(self) -> bool:
        """Any of the mafia may come to carry out their kill."""
        return self.deceives or any(power.ability.step and not power.ability.unseen for power in self.powers)

    @property
    def has_secret_moves(self) -> bool:
        return self.team is not None or self.deceives or any(power.ability.phases for power in self.powers)

    def has(self, purpose: Purpose) -> bool:
        return any(power.ability.purpose is purpose for power in self.powers)

    def knows(self, other: "MafiaRole") -> bool:
        """Whether a player with this role is told who has the `other`."""
        if self.deceives and other.deceives:
            return not other.unknown_to_mafia
        return self.knows_team and self.team == other.team

    def title(self) -> Phrase:
        title = super().title()
        for modifier in reversed(self.modifiers):
            title = modifier.title(title)
        return title

    def description(self) -> list[Phrase]:
        parts = [power.description() for power in self.powers if power.ability.purpose is not Purpose.GOAL]
        traits = {
            "one_a_night": sum(power.ability.step is not None for power in self.powers) > 1,
            "unknown_to_mafia": self.unknown_to_mafia,
            "apart_from_mafia": self.deceives and self.team is not None and not self.knows_team,
            "looks_guilty" if self.looks_guilty else "looks_innocent": self.disguised,
            "armoured": self.armoured and self.armour_uses is None,
            "macho": self.macho,
        }
        if self.team and self.team != self.side.id:
            key = "trait.team" if self.knows_team else "trait.unconfirmed_team"
            parts.append(phrase(key, team=phrase(f"team.{self.team}")))
        parts += [phrase(f"trait.{trait}") for trait, present in traits.items() if present]
        if self.armour_uses:
            parts.append(phrase("trait.armour_uses", count=self.armour_uses))
        if self.votes != 1:
            parts.append(phrase("trait.votes", votes=self.votes))
        return parts
