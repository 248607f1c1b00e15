"""When an agent speaks and votes. It is given only public knowledge, so no moment tells a side."""

import math
from random import Random

from games.engine.events import Deadline, Phase
from games.seats import REST_SECONDS, Turn

from .memory import PublicMemory

USUAL_GAP = 42.0  # seconds between one person's lines, until the table shows its own pace
USUAL_GAP_WEIGHT = 4  # in lines
SOLO_TABLE_GAP = 7.0  # between any two unprompted lines, when one person plays alone
MOST_UNPROMPTED = 24  # an agent that has said this much in a day only answers
READING_SECONDS = 3.0
CALL_GAP = 1.5  # between the answers to a call to everyone
AGREED_END_SECONDS = 60  # a table that agrees to end a phase leaves less of it than this
FOLLOW_UP_RATE = 0.2  # people often send a second line straight after the first
# A second thought that changed nothing leaves no trace in the log. It lapses this long after its moment, so
# that a restart does not bring it back. A voice endpoint may hold the agents up for nearly as long.
LAPSE_SECONDS = 5


def next_line(memory: PublicMemory, turn: Turn) -> float:
    said = memory.said
    if len(said) >= MOST_UNPROMPTED:
        return turn.ends
    rng = memory.rng("gap", turn.began, len(said))
    seats = len(memory.others)
    if memory.solo:
        if said:
            at = said[-1].line.t + SOLO_TABLE_GAP * seats * memory.slowness * rng.uniform(0.5, 1.4)
        else:
            at = turn.began + rng.uniform(0.5, 3.0 * seats)
        lines = memory.history.today.lines
        return (
            max(at, lines[-1].line.t + rng.uniform(2.0, 4.5))
            if lines
            else min(at, turn.began + rng.uniform(1, 4))
        )
    at = _at_peoples_pace(memory, turn, rng)
    # Whoever sees a line come in reads it before sending their own.
    last = memory.history.today.lines[-1].line.t if memory.history.today.lines else turn.began
    return max(at, min(at + READING_SECONDS, last + rng.uniform(0, READING_SECONDS)))


def _at_peoples_pace(memory: PublicMemory, turn: Turn, rng: Random) -> float:
    said, gap = memory.said, _peoples_gap(memory, turn)
    if not said:
        at = turn.began + 2 + 0.6 * gap * rng.expovariate(1)
        return min(at, moment(memory, turn, rng.uniform(0.7, 0.9)))  # nobody is silent for a whole day
    if rng.random() < FOLLOW_UP_RATE and said[-1].line.reply_to is None:
        return said[-1].line.t + rng.uniform(2, 9)
    # An agent that has had to answer a lot makes up for it by volunteering less.
    return max(
        said[-1].line.t + 4 + gap * rng.gammavariate(2, 0.5),
        turn.began + gap * (len(said) * 1.5 + rng.uniform(-0.5, 0.5)),
    )


def reaction(memory: PublicMemory, to: float, length: int = 0) -> float:
    """When the answer to something of `length` characters is ready."""
    rng = memory.rng("reaction", to)
    if memory.solo:
        return to + rng.uniform(1.2, 3.2)
    return to + 2.5 + min(length, 120) / 40 + rng.gammavariate(2, 2) * memory.slowness


def answer_to_call(memory: PublicMemory, to: float, length: int = 0) -> float:
    """Where all are asked, they do not all answer at once."""
    return reaction(memory, to, length) + memory.rng("call", to).uniform(0, CALL_GAP * len(memory.others))


def vote_times(memory: PublicMemory, turn: Turn) -> tuple[float, float]:
    """When to commit to someone, and when to think again just before the end."""
    rng = memory.rng("verdict", turn.began)
    first, last = rng.uniform(0.5, 0.85), rng.uniform(0.88, 0.96)
    return vote_time(memory, turn, first), vote_time(memory, turn, last)


def vote_time(memory: PublicMemory, turn: Turn, share: float) -> float:
    """At `share` of the phase, or sooner if a seat that rests after a line would then be too late."""
    return min(moment(memory, turn, share), turn.ends - 2 * REST_SECONDS)


def progress(memory: PublicMemory, turn: Turn) -> float:
    """The share of the phase that has passed. It counts back from the end, so a pause does not use any up."""
    return max(0, 1 - (turn.ends - turn.now) / memory.length)


def moment(memory: PublicMemory, turn: Turn, share: float) -> float:
    """When `share` of the phase will have passed."""
    agreed = _agreed_at(memory, turn)
    if agreed is None:
        return turn.ends - (1 - share) * memory.length
    # What was still to come is spread over the time that is left, by each seat in its own way.
    passed = min((agreed - turn.began) / memory.length, 0.99)
    if share <= passed:
        return min(turn.began + share * memory.length, agreed)
    haste = memory.rng("haste", agreed).uniform(0.5, 3)
    room = turn.ends - 2 * REST_SECONDS - agreed
    return agreed + room * (0.1 + 0.9 * math.pow((share - passed) / (1 - passed), haste))


def _agreed_at(memory: PublicMemory, turn: Turn) -> float | None:
    """When the table agreed to end this phase early."""
    for event in reversed(memory.history.events):
        if isinstance(event, Phase) or event.t < turn.ends - AGREED_END_SECONDS:
            break
        if isinstance(event, Deadline):
            return event.t if event.agreed else None
    return None


def _peoples_gap(memory: PublicMemory, turn: Turn) -> float:
    usual = USUAL_GAP * memory.slowness
    typed = [line for line in memory.typed[-200:] if line.t >= turn.began]
    if not typed:
        return usual
    typists = len(memory.people.intersection(memory.others))
    listened = (typed[-1].t - turn.began) * max(1, typists)
    return (listened + USUAL_GAP_WEIGHT * usual) / (len(typed) + USUAL_GAP_WEIGHT)
