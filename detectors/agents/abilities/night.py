"""An agent's night: its one choice, which fits in with its team's kill, and its talk with its team."""

from collections.abc import Iterator, Sequence
from functools import partial

from games.engine.actions import Action, Purpose
from games.engine.commands import Choose, Move
from games.engine.events import Say, Vote
from games.seats import Turn

from .. import timing
from ..agent import PlannedAction
from ..dialogue.cues import cue_of
from ..dialogue.phrasing import Intent, phrase
from ..memory import Memory
from ..opinions import Opinions
from ..roles import reasoning
from . import targets
from .team_choice import TeamChoice, team_choice

WORTH_TELLING = 2  # a power that the team should hear of
_ANNOUNCEMENTS = {
    Purpose.HINDER: "night_block",
    Purpose.MISLEAD: "night_frame",
    Purpose.CONCEAL: "night_clean",
    Purpose.LEARN: "night_learn",
}


def plan(memory: Memory, turn: Turn) -> Iterator[PlannedAction]:
    # Talk comes first, so that a choice at the same moment cannot show by delaying it.
    if _company(memory, turn) and not _is_among_mafia(memory):
        yield from _plan_talk(memory, turn)
    if actions := [action for action in turn.actions if not action.instant]:
        yield from _plan_choice(memory, turn, actions)


def _plan_choice(memory: Memory, turn: Turn, actions: Sequence[Action]) -> Iterator[PlannedAction]:
    # A seat that chooses by itself has no reason to wait for anyone's line.
    heard = memory.moves if _is_among_mafia(memory) else []
    planned = partial(PlannedAction, _moment(memory, turn, heard), (len(heard), len(memory.history.outs)))
    team = team_choice(memory, actions[0].targets)
    taken = next((action for action in actions if action.chosen is not None), None)
    chosen = taken.chosen if taken else None
    if kills := [action for action in actions if action.shared]:
        objects = bool(chosen) and team.victim in memory.lovers
        if not objects and (team.victim is None or chosen != (team.victim,)):
            yield planned(partial(_kill, memory, kills, team))
        elif chosen and (typed := _typed_to_me(memory, heard)):
            name = "night_why" if cue_of(typed) == "why" else "night_settled"
            yield planned(partial(_whisper, memory, Intent(name, chosen[0])))
    elif taken is None or (team.victim and _is_at_odds(taken, team.victim)):
        yield planned(partial(_use_ability, memory, actions, team))


def _is_at_odds(action: Action, victim: str) -> bool:
    """Only an ability that works on the dead belongs on the team's victim."""
    return (victim in (action.chosen or ())) != (action.purpose is Purpose.CONCEAL)


def _kill(memory: Memory, kills: Sequence[Action], team: TeamChoice, turn: Turn) -> list[Move]:
    """`kills` has the plain one first, and then those that do more."""
    if team.victim and team.victim not in memory.lovers:
        victim, name = team.victim, "night_follow"
    else:
        wanted = targets.option(Opinions(memory, turn), turn, kills[-1], avoid=team.vetoed).targets
        if not wanted:
            return []
        victim = wanted[0]
        if victim in memory.claims:
            name = "night_claimant"
        else:
            name = "night_threat" if targets.suspects_our_team(memory, victim) else "night_propose"
    matters = reasoning.worth(memory, victim) >= targets.WORTH_A_SHOT
    kill = next((it for it in reversed(kills) if matters or _can_spend_freely(memory, [it])), kills[0])
    return [*_tell_mafia(memory, Intent(name, victim), turn), Choose(memory.me, kill.ability, (victim,))]


def _use_ability(memory: Memory, actions: Sequence[Action], team: TeamChoice, turn: Turn) -> list[Move]:
    """The action that is needed most, unless it is limited and should be saved."""
    proposal = _proposal(memory, team) if _is_among_mafia(memory) else None
    victim = proposal.target if proposal else team.victim
    opinions = Opinions(memory, turn)
    options = [targets.option(opinions, turn, action, victim) for action in actions]
    action, chosen, need = max(options, key=lambda option: option.need)
    said = _whisper(memory, proposal, turn) if proposal else []
    if not need or (need < targets.WORTH_A_SHOT and not _can_spend_freely(memory, actions)):
        return [*said, *(Choose(memory.me, it.ability, ()) for it in actions if it.chosen)]
    if chosen == action.chosen:
        return said
    if not said and (name := _ANNOUNCEMENTS.get(action.purpose)):
        said = _tell_mafia(memory, Intent(name, other=chosen[0]), turn)
    return [*said, Choose(memory.me, action.ability, chosen)]


def _can_spend_freely(memory: Memory, actions: Sequence[Action]) -> bool:
    shots = [action.uses_left for action in actions]
    return None in shots or targets.has_shots_to_spare(memory, sum(filter(None, shots)))


def _proposal(memory: Memory, team: TeamChoice) -> Intent | None:
    """A victim whom only this seat knows to be dangerous. It is proposed once a night."""
    if memory.own_moves[Say]:
        return None
    for player, role in memory.found_roles.items():
        is_open = player in memory.others and player not in {*memory.lovers, *memory.claims, *team.vetoed}
        if is_open and player not in memory.survivors and reasoning.worth(memory, player) >= WORTH_TELLING:
            return Intent("night_found", player, found=role)
    return None


def _plan_talk(memory: Memory, turn: Turn) -> Iterator[PlannedAction]:
    """With a team that has no kill to plan: one line a night, and an answer to each that is typed."""
    lines = [move for move in memory.moves if isinstance(move, Say)]
    typed = _typed_to_me(memory, lines)
    if typed or not memory.own_moves[Say]:
        yield PlannedAction(_moment(memory, turn, lines), len(lines), partial(_talk, memory, typed))


def _talk(memory: Memory, typed: str | None, turn: Turn) -> list[Move]:
    """Those who may be mafia hear only what the seat would say by day."""
    trusted = all(player in memory.allies for player in _company(memory, turn))
    if typed and not trusted and cue_of(typed) == "role":
        return _whisper(memory, Intent("deny"), turn)
    if not memory.history.days:
        return _whisper(memory, Intent("partner_hello" if trusted else "neighbour_hello"), turn)
    return _whisper(memory, Intent("hint", Opinions(memory, turn).top), turn)


def _moment(memory: Memory, turn: Turn, heard: Sequence[Say | Vote]) -> float:
    """When the seat is ready, after the last of the others' moves in `heard`."""
    others = (move.t for move in reversed(heard) if move.player != memory.me)
    since = next(others, turn.began + (0 if memory.solo else 4))
    return min(timing.reaction(memory, since), turn.ends - 1)


def _typed_to_me(memory: Memory, heard: Sequence[Say | Vote]) -> str | None:
    """The last move, if it is a line that a person typed."""
    last = heard[-1] if heard else None
    return last.text if isinstance(last, Say) and last.act is None and last.player != memory.me else None


def _company(memory: Memory, turn: Turn) -> list[str]:
    return [player for player in turn.audience or () if player != memory.me]


def _is_among_mafia(memory: Memory) -> bool:
    """Whether the seat's night chat is that of its own side."""
    return memory.role.deceives and memory.role.team == memory.role.side.id


def _tell_mafia(memory: Memory, intent: Intent, turn: Turn) -> list[Move]:
    return _whisper(memory, intent, turn) if _is_among_mafia(memory) else []


def _whisper(memory: Memory, intent: Intent, turn: Turn) -> list[Move]:
    return [line] if _company(memory, turn) and (line := phrase(memory, intent)) else []
