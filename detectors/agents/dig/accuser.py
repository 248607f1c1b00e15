"""The Accuser: a timetable of what may be said, which grows more confident as time runs out."""

from collections.abc import Sequence
from typing import NamedTuple

from ...speech import acts


class Aim(NamedTuple):
    act: str
    target: str | None = None


class Slot(NamedTuple):
    at: float  # the share of the discussion that has passed
    acts: tuple[str, ...]
    may_pass: bool = False


# The paper gives the ends of its table and one row: with 100 s of 240 left, accuse or defend another.
TIMETABLE = (
    Slot(0.04, (acts.DEFEND_SELF, acts.ASK)),
    Slot(0.2, (acts.ASK,), may_pass=True),
    Slot(0.4, (acts.ASK, acts.DEFEND)),
    Slot(140 / 240, (acts.ACCUSE, acts.DEFEND)),
    Slot(0.75, (acts.ACCUSE,)),
    Slot(0.88, (acts.ACCUSE, acts.VOTE)),
)


def aim(act: str, suspects: Sequence[str]) -> Aim:
    """`act`, at the player it suits. `suspects` has the likeliest first."""
    if act in (acts.DEFEND_SELF, acts.OTHER):
        return Aim(act)
    return Aim(act, suspects[-1] if act == acts.DEFEND else suspects[0])
