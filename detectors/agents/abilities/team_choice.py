"""Whom the mafia mean to kill tonight, going by their votes and their talk."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from games.engine.events import Say, Vote
from games.mafia.abilities import ABILITIES

from ...speech.names import mentions, resolve
from ..dialogue.cues import cue_of
from ..memory import Memory

_SPARING = re.compile(
    r"\b(don.?t|(?<!why )not|never|spare|keep|leave|save|anyone but)( (kill|do|pick|vote|for))* @?$", re.I
)
_SPARED = re.compile(r" (stays|lives|is useful)", re.I)
_OTHER_WORK = re.compile(r"(block|fram|check|investigat)\w* @?$", re.I)


class TeamChoice(NamedTuple):
    victim: str | None  # the latest whom anyone on the team named or voted for
    vetoed: set[str]


def team_choice(memory: Memory, targets: Sequence[str]) -> TeamChoice:
    chosen: str | None = None
    vetoed: set[str] = set()
    for move in memory.moves:
        if not memory.team.issuperset(move.audience or memory.history.players):
            continue  # what is said among neighbours is no plan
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
    return TeamChoice(chosen, vetoed)


def _wishes(text: str, players: tuple[str, ...], targets: Sequence[str]) -> dict[str | None, bool]:
    """At night, to name a player is to propose them, unless the words around the name say otherwise."""
    return {
        player: not (_SPARING.search(text, 0, found.start) or _SPARED.match(text, found.end))
        for found in mentions(text, players)
        if (player := resolve(found, targets)) in targets and not _OTHER_WORK.search(text, 0, found.start)
    }
