"""What every game's roles have in common."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from .phrases import Phrase, phrase


class Alignment(Enum):
    HONEST = auto()
    DECEIVER = auto()  # those whom a ranking looks for
    ALONE = auto()


@dataclass(frozen=True)
class Side:
    id: str  # the `winner` of a game that it wins
    alignment: Alignment


@dataclass(frozen=True)
class RoleSpec:
    id: str
    side: Side
    team: str | None = None  # a team talks in private
    other_names: tuple[str, ...] = ()
    votes: int = 1  # what their plain vote counts as, which is as secret as the role

    @property
    def name(self) -> str:
        """How events, line-ups and setups spell it. `Game.role` reads it back."""
        return self.id

    @cached_property
    def deceives(self) -> bool:
        return self.side.alignment is Alignment.DECEIVER

    @property
    def honest(self) -> bool:
        return self.side.alignment is Alignment.HONEST

    @property
    def plays_alone(self) -> bool:
        return self.side.alignment is Alignment.ALONE

    @property
    def has_secret_moves(self) -> bool:
        """Whether its player may ever whisper or use an ability."""
        return self.team is not None

    def title(self) -> Phrase:
        """Its display name."""
        return phrase(f"role.{self.id}")

    def goal(self) -> Phrase:
        return phrase(f"goal.{self.side.id}")

    def description(self) -> list[Phrase]:
        """What it can do and what is special about it, a sentence each. A plain role has none."""
        return []
