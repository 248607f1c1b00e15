"""Whom a seat wants out. It starts from the posterior, and adds what a vote is for besides being right."""

import math
from collections import Counter
from collections.abc import Mapping

from ..speech import acts
from .memory import Memory
from .roles import bluffing
from .team.reading import Kind

# All in log odds.
SUREST = 7.0
# A vote counts only beside others, so a player whom the table is turning on gains up to this a voter.
LATE_SWAY = 0.2
USUAL_OTHERS = 6
STANCE, FIRMEST = 0.15, 1.2  # what it takes to change one's mind in public: little at first, then more
VOUCHED = 1.5  # and to turn on a player whom one has spoken up for
LONE_PERSON_SWAY = 0.5  # a person who plays alone is listened to,
LONE_PERSON_WELCOME = 0.6  # is given a moment to settle in
LONE_PERSON_GRACE = 0.4  # and, where the game would go on without them, is seldom the first to go
LYING_LOW_SWAY = 10.0  # multiplies the sway on one who need only survive
HIDING_SWAY = 4.0  # on the mafia, to whom one of the town is as good as another
SCHEMING_SWAY = -4.0  # and on those of them who know better than to be seen following
LOYALTY = 1.5
# The share of days on which it treats its team like anyone else, or to turn on one would prove honesty.
DISLOYAL_RATE = 0.25
LOST = 0.75  # a teammate whom the table thinks so likely to be mafia is past saving
QUARRY = 4.0
FRAMING = 0.8  # the pirate needs one vote on the informer
PROMISE = 4.0  # to its team, last night
NEVER = 100.0

Shifts = list[tuple[str | None, float]]


def leanings(memory: Memory, chances: Mapping[str, float], progress: float) -> dict[str, float]:
    """How much this seat wants each of the others out, in log odds."""
    leaning = {
        player: _log_odds(chances[player]) + memory.rng("hunch", player).gauss(0, memory.level.hunch)
        for player in memory.others
    }
    for part in (
        _with_the_table(memory, chances, progress),
        _own_word(memory),
        _manners(memory, progress),
        _aims(memory),
        _promises(memory),
    ):
        for player, amount in part:
            if player in leaning:
                leaning[player] += amount
    return leaning


def _with_the_table(memory: Memory, chances: Mapping[str, float], progress: float) -> Shifts:
    today = memory.history.today
    sway = LATE_SWAY * progress / max(1, len(memory.others) / USUAL_OTHERS)
    if memory.lies_low:
        sway *= LYING_LOW_SWAY
    elif memory.hiding:
        sway *= SCHEMING_SWAY if memory.level.schemes and not _needs_a_wagon(memory) else HIDING_SWAY
    shifts: Shifts = []
    for speaker, target in memory.aims.items():
        if speaker in memory.others and target not in memory.team:
            heed = sway + LONE_PERSON_SWAY * memory.is_lone_person(speaker)
            shifts.append((target, heed * (1 if memory.hiding else 1 - chances[speaker])))
    if memory.solo:
        own = (tag for person in memory.people for _, tag in today.by(person))
        defended = {tag.target for tag in own if tag.act == acts.DEFEND}
        shifts += [(player, -LONE_PERSON_SWAY) for player in defended]
    return shifts


def _needs_a_wagon(memory: Memory) -> bool:
    """To follow the crowd gives the mafia away. A schemer does it only to win, or to save one of its own."""
    pressure = Counter(target for player, target in memory.aims.items() if player != memory.me)
    ours = max(pressure[player] for player in {memory.me, *memory.team})
    return (
        memory.is_decisive_day
        or not _has_more_days(memory)
        or ours >= max(2, max(pressure.values(), default=0) - 1)
    )


def _own_word(memory: Memory) -> Shifts:
    fickle = memory.courts_votes and len(memory.accused) < 2  # it wants to look bad
    commitment = -VOUCHED if fickle else min(FIRMEST, STANCE * max(1, len(memory.accused)) ** 2)
    return [(memory.stance, commitment), *((player, -VOUCHED) for player in memory.vouched)]


def _manners(memory: Memory, progress: float) -> Shifts:
    if not memory.solo or len(memory.history.days) != 1:
        return []
    grace = LONE_PERSON_GRACE * _has_more_days(memory)
    ease = grace + LONE_PERSON_WELCOME * max(0, 1 - 5 * progress)
    return [(player, -ease) for player in memory.others if memory.is_lone_person(player)]


def _aims(memory: Memory) -> Shifts:
    """What the seat's role wants, whoever looks guilty."""
    return [
        (memory.quarry, QUARRY),
        (memory.informer, FRAMING),
        *((lover, -NEVER) for lover in memory.lovers),
        *((player, -_loyalty(memory, player)) for player in memory.others if player in memory.team),
    ]


def _promises(memory: Memory) -> Shifts:
    return [
        *((target, PROMISE) for target in memory.promised_targets),
        # Even if the night has made the claim itself impossible.
        *((step.target, PROMISE) for step in memory.promises(Kind.CLAIM) if bluffing.frames(memory, step)),
        *((memory.aims.get(step.target or ""), PROMISE) for step in memory.promises(Kind.FOLLOW)),
        *((step.target, -NEVER) for kind in (Kind.SPARE, Kind.DEFEND) for step in memory.promises(kind)),
    ]


def _loyalty(memory: Memory, teammate: str) -> float:
    if any(step.target == teammate for kind in (Kind.PUSH, Kind.DISTANCE) for step in memory.promises(kind)):
        return 0
    if memory.level.schemes and _is_lost(memory, teammate):
        return -LOYALTY  # a vote for them costs nothing now, and looks well tomorrow
    if memory.level.schemes and memory.is_decisive_day:
        return 2 * SUREST
    return LOYALTY * (memory.rng("loyal", memory.history.today.began).random() > DISLOYAL_RATE)


def _is_lost(memory: Memory, teammate: str) -> bool:
    """Whether the table is sure of them, or the votes of the team could no longer save them."""
    votes = memory.history.today.votes
    tally = Counter(target for voter, target in votes.items() if voter not in memory.team)
    rival = max((count for target, count in tally.items() if target not in memory.team), default=0)
    undecided = sum(player not in votes and player not in memory.team for player in memory.history.alive)
    ours = len(memory.team.intersection(memory.history.alive))
    if tally[teammate] > rival + ours + undecided:
        return True
    # On the day that could win the game, any chance is worth more than looking well.
    return not memory.is_decisive_day and memory.public.p[teammate] > LOST


def _has_more_days(memory: Memory) -> bool:
    return any(phase.puts_out for phase in memory.rules.phases.values())


def _log_odds(p: float) -> float:
    return max(-SUREST, min(SUREST, math.log((p + 1e-9) / (1 - p + 1e-9))))
