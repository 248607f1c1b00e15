"""An agent's night: its one choice, which fits in with its team's kill, and its talk with its team."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from games.engine.actions import Action, Purpose
from games.engine.commands import Choose, Move
from games.engine.events import Say, Vote
from games.seats import REST_SECONDS, Turn

from .. import timing
from ..agent import PlannedAction
from ..dialogue.cues import cue_of
from ..dialogue.intent import Intent
from ..dialogue.phrasing import phrase
from ..memory import Memory
from ..opinions import Opinions
from ..roles import traits
from ..team import talk
from ..team.plans import Proposal
from . import targets

WORTH_TELLING = 2  # a power that the team should hear of
_ANNOUNCEMENTS = {
    Purpose.HINDER: "night_block",
    Purpose.MISLEAD: "night_frame",
    Purpose.CONCEAL: "night_clean",
    Purpose.LEARN: "night_learn",
}


def plan(memory: Memory, turn: Turn, plans_ahead: bool = True) -> Iterator[PlannedAction]:
    """Unless the seat `plans_ahead`, it turns down all plans for tomorrow."""
    # Talk comes first, so that a choice at the same moment cannot show by delaying it.
    if _company(memory, turn):
        lapses = turn.ends - 2 * REST_SECONDS if turn.open_actions else math.inf  # a choice is still owed
        yield from (it._replace(lapses=lapses) for it in _plan_talk(memory, turn, plans_ahead))
    if actions := [action for action in turn.actions if not action.instant]:
        yield from _plan_choice(memory, turn, actions)


def _plan_choice(memory: Memory, turn: Turn, actions: Sequence[Action]) -> Iterator[PlannedAction]:
    # A seat that chooses by itself has no reason to wait for anyone's line.
    heard = memory.moves if _is_among_mafia(memory) else []
    planned = partial(PlannedAction, _moment(memory, turn, heard), (len(heard), len(memory.history.outs)))
    victim = _teams_victim(memory)
    taken = next((action for action in actions if action.chosen is not None), None)
    if kills := [action for action in actions if action.shared]:
        chosen = taken.chosen if taken else None
        objects = bool(chosen) and victim in memory.lovers
        if not objects and (victim is None or chosen != (victim,)):
            yield planned(partial(_kill, memory, kills, chosen))
    elif taken is None or (victim and _is_at_odds(taken, victim)):
        yield planned(partial(_use_ability, memory, actions))


def _teams_victim(memory: Memory) -> str | None:
    return memory.plans.victim if memory.team and memory.plans.victim in memory.others else None


def _is_at_odds(action: Action, victim: str) -> bool:
    """Only an ability that works on the dead belongs on the team's victim."""
    return (victim in (action.chosen or ())) != (action.purpose is Purpose.CONCEAL)


def _kill(memory: Memory, kills: Sequence[Action], chosen: tuple[str, ...] | None, turn: Turn) -> list[Move]:
    """`kills` has the plain one first, and then those that do more."""
    victim, name = _teams_victim(memory), "night_follow"
    # Behind masks, to stay out of a teammate's choice would tell them who is a person.
    if victim in turn.newcomers and not memory.masked:
        return _hold_fire(memory, kills[0], chosen, Intent("night_your_call", other=victim), turn)
    if victim is None or victim in memory.lovers:
        wanted = targets.option(memory, turn, kills[-1], avoid=memory.plans.vetoed).targets
        if not wanted:
            return _hold_fire(memory, kills[0], chosen, Intent("night_no_kill"), turn)
        victim = wanted[0]
        name = talk.why_them(memory, victim, "night_propose")
    matters = memory.private.roles.expected(traits.worth)[victim] >= targets.WORTH_A_SHOT
    kill = next((it for it in reversed(kills) if matters or _can_spend_freely(memory, [it])), kills[0])
    return [*_tell_mafia(memory, Intent(name, victim), turn), Choose(memory.me, kill.ability, (victim,))]


def _hold_fire(
    memory: Memory, kill: Action, chosen: tuple[str, ...] | None, why: Intent, turn: Turn
) -> list[Move]:
    return [] if chosen == () else [*_tell_mafia(memory, why, turn), Choose(memory.me, kill.ability, ())]


def _use_ability(memory: Memory, actions: Sequence[Action], turn: Turn) -> list[Move]:
    """The action that is needed most, unless it is limited and should be saved."""
    proposal = _proposal(memory) if _is_among_mafia(memory) else None
    victim = proposal.target if proposal else _teams_victim(memory)
    options = [targets.option(memory, turn, action, victim) for action in actions]
    action, chosen, need = max(options, key=lambda option: option.need)
    said = _whisper(memory, [proposal], turn) if proposal else []
    if not need or (need < targets.WORTH_A_SHOT and not _can_spend_freely(memory, actions)):
        return [*said, *(Choose(memory.me, it.ability, ()) for it in actions if it.chosen)]
    if chosen == action.chosen:
        return said
    if not said and (name := _ANNOUNCEMENTS.get(action.purpose)):
        said = _tell_mafia(memory, Intent(name, other=chosen[0]), turn)
    return [*said, Choose(memory.me, action.ability, chosen)]


def _can_spend_freely(memory: Memory, actions: Sequence[Action]) -> bool:
    """Whether so many shots could not all be used, one a round, before the mafia would have won."""
    shots = [action.uses_left for action in actions]
    return None in shots or sum(filter(None, shots)) >= (memory.margin + 1) // 2


def _proposal(memory: Memory) -> Intent | None:
    """A victim whom only this seat knows to be dangerous. It is proposed once a night."""
    if memory.own_moves[Say] or not memory.findings:
        return None
    closed = {*memory.lovers, *memory.claims, *memory.plans.vetoed, *memory.survivors}
    for player in (it.target for it in memory.findings if it.target in set(memory.others) - closed):
        role = memory.private.roles.sure_of(player)
        if role and traits.worth(role) >= WORTH_TELLING:
            return Intent("night_found", player, found=role.id)
    return None


def _plan_talk(memory: Memory, turn: Turn, plans_ahead: bool) -> Iterator[PlannedAction]:
    # Among the mafia even a vote is heard. Others must not show by a delay that they have one.
    heard = [move for move in memory.moves if _is_among_mafia(memory) or isinstance(move, Say)]
    at = min(_moment(memory, turn, heard), turn.ends - 3 * REST_SECONDS)  # which leaves time to choose
    typed = _typed_to_me(memory, heard)
    if proposal := memory.plans.unanswered(memory.me):
        yield PlannedAction(at, ("plan", len(heard)), partial(_weigh_plan, memory, proposal, plans_ahead))
    elif not _is_among_mafia(memory):
        if typed or not memory.own_moves[Say]:
            yield PlannedAction(at, len(heard), partial(_chat, memory, typed))
    elif (
        typed
        and _teams_victim(memory) in (None, *_own_targets(turn))
        and not _proposes_anew(memory, typed, turn)
    ):
        yield PlannedAction(at, ("answer", len(heard)), partial(_answer, memory, typed))
    elif plans_ahead and memory.level.schemes and _is_time_to_plan(memory, turn):
        at = min(timing.reaction(memory, heard[-1].t), turn.ends - 3 * REST_SECONDS)
        yield PlannedAction(at, "own plan", partial(_propose, memory))


def _own_targets(turn: Turn) -> list[str]:
    """Whom the seat has chosen to kill. One that cannot kill has no say, so anyone will do."""
    kills = [action for action in turn.actions if action.shared]
    return [it for kill in kills for it in kill.chosen or ()] if kills else list(turn.view.players)


def _proposes_anew(memory: Memory, typed: Say, turn: Turn) -> bool:
    """Whether the seat is about to name a victim, which is answer enough to a line about nothing else."""
    reading = memory.plans.reading(typed)
    can_kill = any(action.shared for action in turn.actions)
    return (
        can_kill
        and _teams_victim(memory) is None
        and not (reading.about_tomorrow or reading.asks_who_is or reading.unclear)
    )


def _is_time_to_plan(memory: Memory, turn: Turn) -> bool:
    """Once tonight is settled, and by the first to speak, so that the team hears one plan."""
    lines = [move for move in memory.moves if isinstance(move, Say) and move.act]
    is_first = bool(lines) and lines[0].player == memory.me
    return (
        is_first and bool(_teams_victim(memory)) and not (memory.plans.has_looked_ahead or turn.open_actions)
    )


def _weigh_plan(memory: Memory, proposal: Proposal, plans_ahead: bool, turn: Turn) -> list[Move]:
    return _whisper(memory, talk.verdict(memory, proposal) if plans_ahead else [Intent("object")], turn)


def _propose(memory: Memory, turn: Turn) -> list[Move]:
    return _whisper(memory, filter(None, [talk.own_plan(memory)]), turn)


def _answer(memory: Memory, typed: Say, turn: Turn) -> list[Move]:
    return _whisper(memory, talk.answers(memory, typed), turn)


def _chat(memory: Memory, typed: Say | None, turn: Turn) -> list[Move]:
    """In a team with no kill to plan. Those who may be mafia hear only what it would say by day."""
    trusted = all(player in memory.allies for player in _company(memory, turn))
    if typed and not trusted and cue_of(typed.text) == "role":
        return _whisper(memory, [Intent("neighbour_denies")], turn)
    if not memory.history.days:
        return _whisper(memory, [Intent("partner_hello" if trusted else "neighbour_hello")], turn)
    return _whisper(memory, [Intent("neighbour_suspect", other=Opinions(memory, turn).top)], turn)


def _moment(memory: Memory, turn: Turn, heard: Sequence[Say | Vote]) -> float:
    """When the seat is ready, after the last of the others' moves in `heard`."""
    others = (move.t for move in reversed(heard) if move.player != memory.me)
    since = next(others, turn.began + (0 if memory.solo else 4))
    return min(timing.reaction(memory, since), turn.ends - 1)


def _typed_to_me(memory: Memory, heard: Sequence[Say | Vote]) -> Say | None:
    """The last move, if it is a line that a person typed."""
    last = heard[-1] if heard else None
    return last if isinstance(last, Say) and last.act is None and last.player != memory.me else None


def _company(memory: Memory, turn: Turn) -> list[str]:
    return [player for player in turn.audience or () if player != memory.me]


def _is_among_mafia(memory: Memory) -> bool:
    """Whether the seat's night chat is that of its own side."""
    return memory.role.deceives and memory.role.team == memory.role.side.id


def _tell_mafia(memory: Memory, intent: Intent, turn: Turn) -> list[Move]:
    return _whisper(memory, [intent], turn) if _is_among_mafia(memory) else []


def _whisper(memory: Memory, intents: Iterable[Intent], turn: Turn) -> list[Move]:
    """The first of `intents` that has fresh words."""
    lines = (phrase(memory, intent) for intent in intents if _company(memory, turn))
    return [line] if (line := next(filter(None, lines), None)) else []
