"""How a game declares a phase."""

from dataclasses import dataclass
from enum import Enum, auto

from .events import Exit


class Speech(Enum):
    """Who may speak to whom."""

    EVERYONE = auto()
    TEAMS = auto()  # each team among themselves, and nobody else at all
    NOBODY = auto()


@dataclass(frozen=True, kw_only=True, eq=False)
class PhaseSpec:
    id: str
    seconds: int  # unless the settings say otherwise
    speech: Speech
    public_votes: bool = False  # whether the plain vote is public; an ability's use never is
    vote_command: bool = False  # whether the plain vote is open, so that a typed `vote` applies
    hints: bool = False
    counts_idleness: bool = False  # whether doing nothing in it counts as being idle
    sentences: bool = False  # whether ready-made sentences are offered up front
    # Every phase ends at its deadline, and never because all have chosen: that would give roles away.
    majority_may_end: bool = False  # whether the settings can let a majority end it sooner
    puts_out: Exit | None = None  # how its end eliminates players, if it does
