"""What an agent that has claimed a role or a result says when it is questioned: the same again."""

from games.mafia.roles import ROLES

from ...memory import PublicMemory
from ..intent import Intent
from . import testimony


def standing_by(memory: PublicMemory, player: str) -> list[Intent]:
    """Its own report on `player`, if it has made one that tells something."""
    verdict = next((it for it in reversed(memory.reported(memory.me)) if it.player == player), None)
    if verdict is None or not (verdict.incriminates or verdict.clears):
        return []
    if ROLES[role := memory.claims[memory.me]].partners:
        return [Intent("vouch_partner", player, role=role)]
    reports = memory.history.claims[memory.me].reports
    told = [testimony.result(it) for it in reports if player in (it.target, *it.seen)]
    name = "stand_by" if verdict.incriminates else "stand_by_clear"
    return [Intent(name, player, parts=(it,)) for it in told[-1:]]


def last_night(memory: PublicMemory) -> list[Intent]:
    """Its alibi, if its claim gives it one."""
    if memory.me not in memory.claims:
        return []
    role, reports = memory.claims[memory.me], memory.history.claims[memory.me].reports
    if reports and reports[-1].source.t >= memory.history.today.began and not ROLES[role].partners:
        return [Intent("alibi_result", parts=(testimony.result(reports[-1]),))]
    return [Intent("alibi_role", role=role)]
