"""What the levels of skill differ in. All weigh the same evidence, and none is told more than its seat."""

from typing import NamedTuple

from games.engine.settings import Skill


class Level(NamedTuple):
    hunch: float  # the spread of its fancies about players, in log odds
    whim: float  # how far chance moves its choice of a target at night, against the best reason
    times_claims: bool  # it claims before it must, where that pays, and can refuse to
    schemes: bool  # as mafia it plans the next day, joins the wagon that can win and gives up a lost teammate
    bluffs: float  # the share of its liars who pretend to a role when in danger


LEVELS: dict[Skill, Level] = {
    "beginner": Level(hunch=3.0, whim=2.0, times_claims=False, schemes=False, bluffs=0.2),
    "casual": Level(hunch=0.5, whim=0.4, times_claims=False, schemes=False, bluffs=0.6),
    "expert": Level(hunch=0.15, whim=0.05, times_claims=True, schemes=True, bluffs=0.9),
}
