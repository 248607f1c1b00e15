"""The mafia's night: settle on a victim, and go along with a teammate who has one in mind."""

import re
from collections.abc import Iterator, Sequence

from games.commands import Cast, Move
from games.events import Say, Vote
from games.seats import Turn

from ..speech.names import mentions, resolve
from . import pace
from .cues import cue_of
from .memory import Memory
from .phrasing import Intent, phrase
from .seat import Errand

_SPARING = re.compile(
    r"\b(don.?t|(?<!why )not|never|spare|keep|leave|save|anyone but)( (kill|do|pick|vote|for))* @?$", re.I
)
_SPARED = re.compile(r" (stays|lives|is useful)", re.I)


def agenda(memory: Memory, turn: Turn) -> Iterator[Errand]:
    chosen, vetoed = _team_choice(memory, turn.targets)
    own = [move for move in memory.moves if move.player == memory.me]
    heard = [move for move in memory.moves if move.player != memory.me]
    vote = next((move.target for move in reversed(own) if isinstance(move, Vote)), None)
    last_call = turn.ends - 1
    if chosen is None or chosen != vote:
        since = heard[-1].t if heard else turn.began + (0 if memory.solo else 4)
        at = min(pace.reaction(memory, since), last_call)
        yield Errand(at, len(memory.moves), lambda turn: _choose(memory, turn, chosen, vetoed))
    elif isinstance(last := memory.moves[-1], Say) and last.act is None:
        name = "night_why" if cue_of(last.text) == "why" else "night_settled"
        yield Errand(
            pace.reaction(memory, last.t), len(memory.moves), lambda _: _say(memory, Intent(name, chosen))
        )


def _team_choice(memory: Memory, targets: Sequence[str]) -> tuple[str | None, set[str]]:
    """The latest victim that anyone on the team named or voted for, and those it has turned down."""
    chosen: str | None = None
    vetoed: set[str] = set()
    for move in memory.moves:
        wishes: dict[str | None, bool] = {move.target: True}
        if isinstance(move, Say) and move.act is None:
            wishes = _wishes(move.text, memory.tally.players, targets)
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
        if (player := resolve(found, targets)) in targets
    }


def _choose(memory: Memory, turn: Turn, chosen: str | None, vetoed: set[str]) -> list[Move]:
    victim = chosen or max(turn.targets, key=lambda player: (player not in vetoed, _threat(memory, player)))
    if len(memory.team.intersection(memory.tally.alive)) == 1:
        return [Cast(memory.me, victim)]
    name = "night_follow" if chosen else "night_threat" if _hunts_us(memory, victim) else "night_propose"
    return [*_say(memory, Intent(name, victim)), Cast(memory.me, victim)]


def _say(memory: Memory, intent: Intent) -> list[Move]:
    return [line] if (line := phrase(memory, intent)) else []


def _hunts_us(memory: Memory, player: str) -> bool:
    today = memory.tally.today
    return (today.pushes | today.votes).get(player) in memory.team.intersection(memory.tally.alive)


def _threat(memory: Memory, player: str) -> float:
    """Those on the right track go first, and those under suspicion are more use alive."""
    suspected = list(memory.tally.today.votes.values()).count(player)
    spared = memory.is_guest(player) and len(memory.tally.days) < 2  # a lone person gets a second day
    whim = memory.dice("victim", len(memory.tally.days), player).uniform(0, 1.5)
    return _hunts_us(memory, player) - 0.4 * suspected - 10 * spared + whim
