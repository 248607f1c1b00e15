"""Whom an agent wants out, and whom it should question."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence

from ..speech import acts
from .dig.suspector import suspicions
from .grounds import Ground
from .memory import Memory

EVIDENCE = 0.55  # log odds for a standard deviation of the Suspector's score
HUNCH = 0.25  # agents differ, as people do
SWAY = 0.09  # of another player's accusation or vote; more as the verdict nears
USUAL_OTHERS = 5
LONE_PERSON_SWAY = 4.0  # a person who plays alone is listened to
LONE_PERSON_WELCOME = 0.4  # is given a moment to settle in
LONE_PERSON_GRACE = 0.2  # and, where the game would go on without them, is seldom the first to go
# Common sense, for what real games hold too little of. Without it, saying nothing would be perfectly safe.
GROUNDS = {
    "confessed": 2.0,
    "dodged": 0.45,
    "quiet": 0.35,
    "names_nobody": 0.3,
    "taunted": 0.45,
    "piled_on": 0.3,
    "voted_honest": 0.2,
    "victim_suspected": 0.5,
    "spared_deceiver": 0.4,
    "defended_deceiver": 0.7,
}
JESTERS_BENEFIT = 0.3  # looking guilty counts for only so much when someone may be trying to
STANCE = 0.7  # what it takes to change one's mind in public, and as much again each time
# A deceiver has the leanings that real ones show: it follows the crowd and hits back.
DECEIVER_SWAY = 2.5
GRUDGE = 0.35
LOYALTY = 1.5
# The share of days on which it treats its team like anyone else, or to turn on one would prove honesty.
DISLOYAL_RATE = 0.3
LYING_LOW_SWAY = 8.0  # one who need only survive votes with the crowd
FRAMING = 0.8  # the pirate needs one vote on the informer


def leanings(memory: Memory, grounds: Mapping[str, Sequence[Ground]], progress: float) -> dict[str, float]:
    """How much this seat wants each of the others out, in log odds."""
    leaning = _honest_reading(memory)
    today = memory.history.today
    spared = memory.team if memory.rng("loyal", today.began).random() > DISLOYAL_RATE else {memory.me}
    sway = (
        SWAY
        * (1 + 1.5 * progress)
        * (DECEIVER_SWAY if memory.hiding else LYING_LOW_SWAY if memory.lies_low else 1)
    )
    sway /= max(1, len(memory.others) / USUAL_OTHERS)  # or a large table would stampede

    grace = LONE_PERSON_GRACE * any(phase.puts_out for phase in memory.rules.phases.values())

    def add(player: str | None, amount: float) -> None:
        if player in leaning:
            leaning[player] += amount

    last_accused = today.last_accused | today.votes
    for speaker, target in last_accused.items():
        if speaker != memory.me and speaker in memory.history.alive:
            add(target, sway * (LONE_PERSON_SWAY if memory.is_lone_person(speaker) else 1))
            add(speaker, GRUDGE * (target in memory.team & spared))
    defences = {(line.player, tag.target) for line, tag in today.lines if tag.act == acts.DEFEND}
    for speaker, defended in sorted(defences, key=str):
        add(defended, -SWAY * (LONE_PERSON_SWAY if memory.is_lone_person(speaker) else 1))
    for player in memory.others:
        found = sum(GROUNDS.get(ground.name, 0) for ground in grounds[player])
        add(player, min(found, JESTERS_BENEFIT) if memory.jester_about else found)
        if len(memory.history.days) == 1 and memory.is_lone_person(player):
            add(player, -grace - LONE_PERSON_WELCOME * max(0, 1 - 5 * progress))
        add(player, -LOYALTY * (player in spared) - 2 * STANCE * (player in memory.vouched))
    add(memory.stance, commitment(memory))
    if len(memory.history.days) > 1:
        add(memory.history.days[-2].last_accused.get(memory.me), STANCE / 2)
    add(memory.informer, FRAMING)
    return leaning


def commitment(memory: Memory) -> float:
    """The part of its leaning against a player that comes only from having spoken against them."""
    fickle = memory.courts_votes and len(memory.accused) < 2  # it wants to look bad
    return -STANCE if fickle else STANCE * max(1, len(memory.accused))


def least_known(memory: Memory) -> list[str]:
    """The others, by how unsure their rank is: the variance of the guess, over the lines it rests on."""
    odds = {player: math.exp(min(score, 20)) for player, score in _honest_reading(memory).items()}
    total = sum(odds.values())

    def doubt(player: str) -> float:
        p = min(1, memory.hidden_deceivers * odds[player] / total)
        return p * (1 - p) / (1 + len(memory.history.today.by(player)))

    return sorted((player for player in odds if player not in memory.confirmed), key=doubt, reverse=True)


def _honest_reading(memory: Memory) -> dict[str, float]:
    """A deceiver reads the table as an honest player would, to sound like one."""
    scores = suspicions(memory.dig, memory.history, memory.game, memory.me)
    middle = sum(scores.values()) / len(scores)
    lines = Counter(line.player for day in memory.history.days for line, _ in day.lines)
    return {
        # The fewer lines a score rests on, the less it counts.
        player: EVIDENCE * (score - middle) * (lines[player] + 1) / (lines[player] + 4)
        + memory.rng("hunch", player).gauss(0, HUNCH)
        for player, score in scores.items()
    }
