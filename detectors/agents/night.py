"""An agent's night: it uses its ability, and goes along with a teammate who has a victim in mind."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from games.engine.actions import Action, Purpose
from games.engine.commands import Choose, Move
from games.engine.events import Say, Vote
from games.mafia.abilities import ABILITIES
from games.seats import Turn

from ..speech.names import mentions, resolve
from . import abilities, timing
from .agent import PlannedAction
from .dialogue.cues import cue_of
from .dialogue.phrasing import Intent, phrase
from .memory import Memory
from .opinions import Opinions

_SPARING = re.compile(
    r"\b(don.?t|(?<!why )not|never|spare|keep|leave|save|anyone but)( (kill|do|pick|vote|for))* @?$", re.I
)
_SPARED = re.compile(r" (stays|lives|is useful)", re.I)
_OTHER_WORK = re.compile(r"(block|fram)\w* @?$", re.I)
_ANNOUNCEMENTS = {Purpose.HINDER: "night_block", Purpose.MISLEAD: "night_frame"}


def plan(memory: Memory, turn: Turn) -> Iterator[PlannedAction]:
    others_moves = [move for move in memory.moves if move.player != memory.me]
    votes = [move for move in memory.moves if move.player == memory.me and isinstance(move, Vote)]
    vote = votes[-1].target if votes else None
    since = others_moves[-1].t if others_moves else turn.began + (0 if memory.solo else 4)
    planned = partial(PlannedAction, min(timing.reaction(memory, since), turn.ends - 1), len(memory.moves))
    last = memory.moves[-1] if memory.moves else None
    typed = last.text if isinstance(last, Say) and last.act is None and last.player != memory.me else None
    action = next((action for action in reversed(turn.actions) if not action.instant), None)
    victim, vetoed = _team_choice(memory, action.targets if action else ())
    if action and action.shared:
        if victim is None or victim != vote:
            yield planned(lambda turn: _propose_kill(memory, turn, action, victim, vetoed))
        elif typed:
            name = "night_why" if cue_of(typed) == "why" else "night_settled"
            yield planned(lambda _: _whisper(memory, Intent(name, victim)))
    elif action:
        # Blocking or framing the night's victim would be wasted.
        if action.chosen is None or (victim and vote == victim and len(action.targets) > 1):
            yield planned(lambda turn: _use_ability(memory, turn, action, victim))
    elif typed or len(others_moves) == len(memory.moves):
        yield planned(lambda turn: _talk_to_masons(memory, turn))


def _team_choice(memory: Memory, targets: Sequence[str]) -> tuple[str | None, set[str]]:
    """The latest victim that anyone on the team named or voted for, and those it has turned down."""
    chosen: str | None = None
    vetoed: set[str] = set()
    for move in memory.moves if memory.team else ():
        if isinstance(move, Vote) and move.ability and not ABILITIES[move.ability].mafia_kill:
            continue
        wishes: dict[str | None, bool] = {move.target: True}
        if isinstance(move, Say) and move.act is None:
            wishes = _wishes(move.text, memory.history.players, targets)
            if not wishes and cue_of(move.text) == "no":
                wishes = {chosen: False}
        vetoed.update(player for player, wanted in wishes.items() if player and not wanted)
        picks = [player for player, wanted in wishes.items() if wanted and player in targets]
        chosen = picks[0] if picks else chosen if wishes.get(chosen, True) else None
    return chosen, vetoed


def _wishes(text: str, players: tuple[str, ...], targets: Sequence[str]) -> dict[str | None, bool]:
    """At night, to name a player is to propose them, unless the words around the name say otherwise."""
    return {
        player: not (_SPARING.search(text, 0, found.start) or _SPARED.match(text, found.end))
        for found in mentions(text, players)
        if (player := resolve(found, targets)) in targets and not _OTHER_WORK.search(text, 0, found.start)
    }


def _propose_kill(
    memory: Memory, turn: Turn, action: Action, chosen: str | None, vetoed: set[str]
) -> list[Move]:
    victim = chosen or abilities.targets(memory, turn, action, vetoed)[0]
    if chosen:
        name = "night_follow"
    elif victim in memory.claims.honest_claimants():
        name = "night_claimant"
    else:
        name = "night_threat" if victim and abilities.suspects_our_team(memory, victim) else "night_propose"
    return [*_whisper(memory, Intent(name, victim)), Choose(memory.me, action.ability, (victim,))]


def _use_ability(memory: Memory, turn: Turn, action: Action, victim: str | None) -> list[Move]:
    targets = abilities.targets(memory, turn, action, [victim])
    if not targets or targets == action.chosen:
        return []
    name = _ANNOUNCEMENTS.get(action.purpose)
    told = _whisper(memory, Intent(name, other=targets[0])) if memory.team and name else []
    return [*told, Choose(memory.me, action.ability, targets)]


def _talk_to_masons(memory: Memory, turn: Turn) -> list[Move]:
    """Masons have only each other."""
    if not memory.history.days:
        return _whisper(memory, Intent("mason_hello"))
    return _whisper(memory, Intent("hint", Opinions(memory, turn).top))


def _whisper(memory: Memory, intent: Intent) -> list[Move]:
    company = (memory.team | memory.allies).intersection(memory.others)
    return [line] if company and (line := phrase(memory, intent)) else []
