"""What a seat may choose now. Menus and agents are built from these, and `Choose` takes any of them."""

from enum import StrEnum, auto
from typing import NamedTuple

from .commands import Choose, Refused

VOTE = "vote"  # the ability id of the plain vote


class Purpose(StrEnum):
    """What an ability is for: enough to use it sensibly without knowing its name."""

    VOTE = auto()
    HARM = auto()
    PROTECT = auto()
    LEARN = auto()
    HINDER = auto()  # stops the target from acting
    MISLEAD = auto()  # falsifies what others learn of the target
    CONCEAL = auto()  # hides the role of the target, if they are killed
    LINK = auto()  # ties the targets' fates together
    REDIRECT = auto()  # changes whom others reach
    REVEAL = auto()  # tells everyone something
    GOAL = auto()  # a way to win


class Action(NamedTuple):
    """One thing that a seat may do.

    A seat has one standing choice a phase: taking an action that is not `instant` replaces its choice in
    any other such action. Instant ones are independent of that and of each other.
    """

    ability: str
    purpose: Purpose
    targets: tuple[str, ...]  # the legal ones, in seat order
    target_count: int = 1  # it takes exactly this many, all different
    ordered: bool = False  # whether their order matters
    instant: bool = False  # it works at once, not when the phase ends
    withdrawable: bool = True  # it can be changed, and nobody is a choice
    public: bool = False  # everyone sees the choice
    shared: bool = False  # the team does it once between them, to whom most of them chose
    uses_left: int | None = None  # None is no limit
    chosen: tuple[str, ...] | None = None  # None before any choice, and empty for nobody


def checked_targets(action: Action, move: Choose, why_not: str) -> tuple[str, ...]:
    """The move's targets as they are recorded, or `Refused`. `why_not` is for a player who is not legal."""
    if not move.targets:
        if not action.withdrawable:
            raise Refused("target_needed")
        return ()
    if move.player in move.targets and move.player not in action.targets:
        raise Refused("self_vote" if action.ability == VOTE else "self_target")
    if not set(move.targets) <= set(action.targets):
        raise Refused(why_not)
    if not len(move.targets) == len(set(move.targets)) == action.target_count:
        raise Refused("target_count", count=action.target_count)
    return tuple(move.targets if action.ordered else sorted(move.targets, key=action.targets.index))
