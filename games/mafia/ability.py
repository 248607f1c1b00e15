"""The base of every ability. Its data says when and on whom it is used, and its hooks say what it does.

Hooks are pure: they read a snapshot and return effects. Each module of `abilities` overrides what it needs.
"""

from collections.abc import Callable, Iterable, Mapping
from enum import IntEnum, auto
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from ..engine.actions import Purpose
from ..engine.events import Confirm, Finding, Out, Use
from ..engine.phases import PhaseSpec
from ..engine.phrases import Phrase, names, phrase
from ..engine.roles import Side
from .effects import Eliminate, NightEffect
from .phases import NIGHT
from .situation import Night, Situation, Visit

if TYPE_CHECKING:
    from .roles import MafiaRole


class Step(IntEnum):
    """The order of a night. All in one step happens at once, and changes only the visits of later steps."""

    REDIRECT = auto()
    BLOCK = auto()
    PREPARE = auto()
    PROTECT = auto()
    KILL = auto()
    CLEAN = auto()
    LEARN = auto()


class Clue(NamedTuple):
    """Something that a finding says of the role of `player`."""

    player: str
    fits: Callable[["MafiaRole"], bool]


class Ability:
    purpose: ClassVar[Purpose]
    phases: ClassVar[tuple[PhaseSpec, ...]] = (NIGHT,)  # in which it is chosen; none if it works by itself
    step: ClassVar[Step | None] = None  # None works at once
    target_count: ClassVar[int] = 1
    ordered: ClassVar[bool] = False
    may_target_self: ClassVar[bool] = False
    uses: ClassVar[int | None] = None  # in a game, unless the role says otherwise
    standing: ClassVar[bool] = False  # it works at once, and holds until it is changed
    mafia_kill: ClassVar[bool] = False  # in the mafia's hands it is their one kill of the night
    unblockable: ClassVar[bool] = False
    unseen: ClassVar[bool] = False  # its visit cannot be seen
    endangers_mafia: ClassVar[bool] = False  # it can get one of them killed at night, though it is no attack
    kills_indirectly: ClassVar[bool] = False  # through it, someone can die of an attack on another
    tells_others: ClassVar[bool] = False  # its findings may go to players who do not hold it
    lists_every_visitor: ClassVar[bool] = False  # its findings name all who were seen at the target

    @cached_property
    def id(self) -> str:
        """The name of its file, which events store."""
        return type(self).__module__.rpartition(".")[2]

    # Use and death

    def on_deal(self, holder: str, table: Situation, rng: Random) -> Iterable[Finding | Confirm]:
        return ()

    def on_visit(self, visit: Visit, night: Night) -> Iterable[NightEffect]:
        """Called at the ability's step, unless the visit was blocked."""
        return ()

    def on_use(self, use: Use, table: Situation) -> Iterable[Eliminate]:
        """Called when an ability with no step is used."""
        return ()

    def on_out(self, holder: str, out: Out, table: Situation, rng: Random) -> Iterable[Eliminate | Finding]:
        """Called for every exit and for every holder, living or not."""
        return ()

    # Winning

    def ends_game(self, holder: str, table: Situation) -> bool:
        """Whether the holder's side has now won by itself."""
        return False

    def prevents_ending(self, holder: str, table: Situation) -> bool:
        """Whether neither the town nor the mafia can win yet."""
        return False

    def shares_win(self, holder: str, table: Situation, winner: Side | None) -> bool:
        """Whether the holder wins too, in a game that `winner` has ended."""
        return False

    # What it tells

    def report(self, finding: Finding) -> Phrase:
        return phrase(f"found.{self.id}", target=names(finding.target))

    def clues(self, finding: Finding) -> Iterable[Clue]:
        """What one of its findings says, if nobody has tampered with it."""
        return ()

    def visits_seen(self, finding: Finding) -> Mapping[str, tuple[str, ...]]:
        """Whom one of its findings shows players to have visited. An empty tuple is a night at home."""
        return {}

    def may_falsify(self, finding: Finding, source: "Ability") -> bool:
        """Whether this ability could have made a finding of `source` untrue."""
        return self.purpose is Purpose.REDIRECT and source.purpose is Purpose.LEARN
