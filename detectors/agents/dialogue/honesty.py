"""Keeps a draft from saying more, or less, than the agent has told the table."""

import re

from games.engine.events import Claim, Say
from games.mafia.roles import PLAIN_TOWN

from ...speech import acts
from ...speech.claims.board import SeatClaims
from ...speech.claims.reader import ClaimReader
from ..memory import PublicMemory
from .intent import Intent

_HEDGE = re.compile(
    r"\b(guess\w*|feel\w*|hunch|gut|vibes?|maybe|might|probably|could be|think\w*|not sure|no proof"
    r"|no idea|theory|if not|hope|suppose|instinct|nothing solid|suspects?|sus)\b",
    re.IGNORECASE,
)


def exposed_by(memory: PublicMemory, claimant: str) -> list[str]:
    """The living whom the reports of `claimant` incriminate, the latest first."""
    found = (it.player for it in reversed(memory.reported(claimant)) if it.incriminates)
    return [player for player in dict.fromkeys(found) if player in memory.history.alive]


def hedges(memory: PublicMemory, intent: Intent, draft: str) -> bool:
    """Whether it makes a guess of what the agent has reported as a result."""
    exposed = exposed_by(memory, memory.me)
    concerns_it = intent.target in exposed or (exposed and intent.act == acts.DEFEND_SELF)
    return bool(concerns_it and not intent.role and _HEDGE.search(draft))


def claims_by_accident(memory: PublicMemory, intent: Intent, draft: str) -> bool:
    """Whether the claims board would change, though no claim is meant. "Bo says Al is mafia" must not."""
    if intent.role or not memory.rules.has_claims:
        return False
    history = memory.history
    reader = ClaimReader(history.players)
    for player, seat in history.claims.items():
        reader.add(Claim(t=0, player=player, role=seat.role))
    for line, _ in memory.said[-1:]:  # the next line may be read as going on from it
        reader.add(line)
    now = history.events[-1].t if history.events else 0
    standing = history.claims.get(memory.me, SeatClaims())
    may_be_plain = memory.plain_game and intent.act == acts.DEFEND_SELF
    roles = {None, standing.role or (PLAIN_TOWN.id if may_be_plain else None)}
    told = {(it.target, it.ability, it.guilty, it.result) for it in standing.reports}

    def is_new(claim: Claim) -> bool:
        kind = memory.rules.claimable_results[claim.result] if claim.result else None
        is_new_result = kind and (claim.target, kind.ability, kind.guilty, kind.result) not in told
        return claim.withdrawn or claim.role not in roles or bool(is_new_result)

    return any(map(is_new, reader.add(Say(t=now, player=memory.me, text=draft))))
