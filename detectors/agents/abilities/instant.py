"""Abilities that work at once: an aim that is kept up to date, and a shot that cannot be taken back."""

import math
from collections.abc import Iterator
from functools import partial

from games.engine.actions import Action
from games.engine.commands import Choose, Move
from games.seats import Turn

from .. import timing
from ..agent import PlannedAction
from ..memory import Memory
from ..roles.disclosure import in_danger
from . import targets

# A shot is weighed once in each of these shares of the phase. Right after a line or a vote of the seat's
# own, it would show who fired.
WEIGHED_BETWEEN = ((0.2, 0.4), (0.45, 0.65), (0.75, 0.9))


def plan(memory: Memory, turn: Turn) -> Iterator[PlannedAction]:
    for action in turn.actions:
        if action.instant:
            yield from (_keep_up if action.withdrawable else _weigh)(memory, turn, action)


def _keep_up(memory: Memory, turn: Turn, action: Action) -> Iterator[PlannedAction]:
    """It is chosen again whenever it has lapsed, and each time that the seat votes."""
    vote = memory.standing_choice
    if action.chosen is None or (vote and vote.t > memory.last_used.get(action.ability, -1)):
        since = max([turn.began, *(event.t for event in (vote, *memory.history.outs[-1:]) if event)])
        at = min(timing.reaction(memory, since), timing.vote_time(memory, turn, 0.97))
        lapses = math.inf if action.chosen is None else at + timing.LAPSE_SECONDS
        yield PlannedAction(at, (action.ability, since), partial(_choose, memory, action, 0), lapses)


def _weigh(memory: Memory, turn: Turn, action: Action) -> Iterator[PlannedAction]:
    rng = memory.rng("shot", turn.began)
    for shares in WEIGHED_BETWEEN:
        at = timing.moment(memory, turn, rng.uniform(*shares))
        fire = partial(_fire, memory, action, shares == WEIGHED_BETWEEN[-1])
        yield PlannedAction(at, (action.ability, shares), fire, at + timing.LAPSE_SECONDS)


def _fire(memory: Memory, action: Action, is_last: bool, turn: Turn) -> list[Move]:
    """Only when sure, unless the seat is about to be voted out with its shot unused."""
    now_or_never = is_last and in_danger(memory, memory.me) is not None
    return _choose(memory, action, 0 if now_or_never else targets.WORTH_A_SHOT, turn)


def _choose(memory: Memory, action: Action, least_need: float, turn: Turn) -> list[Move]:
    best = targets.option(memory, turn, action)
    if not best.need or best.need < least_need or best.targets == action.chosen:
        return []
    return [Choose(memory.me, action.ability, best.targets)]
