"""What an agent makes of roles: its own findings, others' claims, and when to speak up or to bluff."""

from collections import Counter
from collections.abc import Iterator

from games.engine.events import Vote
from games.mafia.roles import ROLES

from ..speech.claims import CONTESTED, EXCUSABLE, Result
from . import bluffing
from .bluffing import Account
from .dialogue.phrasing import Intent
from .grounds import Ground
from .memory import Memory

# In log odds, as in `beliefs`.
OWN_RESULT = 4.0
ALLY = 6.0
LIAR = 2.2
CLAIMANT = 6.0
REPORTED_GUILTY = 3.5
REPORTED_CLEAN = 1.8


def findings(memory: Memory) -> dict[str, Result]:
    """This seat's night results that say something about a player's side."""
    results = {}
    for found in memory.findings:
        killed = [out.player for out in memory.history.outs if out.by == "night" and out.t == found.t]
        if found.guilty is not None:
            results[found.target] = Result(found.target, found.guilty)
        elif found.ability == "track":
            for host in set(found.seen).intersection(killed):
                results[found.target] = Result(found.target, True, host)
        elif found.target in killed:
            results |= {visitor: Result(visitor, True, found.target) for visitor in found.seen}
    return results


def leanings(memory: Memory) -> dict[str, float]:
    claims, known = memory.claims, memory.known_roles
    leaning: dict[str, float] = {}

    def add(player: str, amount: float) -> None:
        leaning[player] = leaning.get(player, 0) + amount

    for player, role in claims.roles.items():
        credit = claims.credit(player, known)
        if not ROLES[role].honest:
            add(player, LIAR if role != "jester" else -credit)
        else:
            add(player, LIAR * (1 - credit / CONTESTED) if credit < CONTESTED else -CLAIMANT * (credit - 0.5))
        for result in claims.results.get(player, {}).values():
            add(result.target, credit * (REPORTED_GUILTY if result.guilty else -REPORTED_CLEAN))
    for result in findings(memory).values():
        fooled = any(map(claims.possible, ("miller", "framer") if result.guilty else ("godfather",)))
        add(result.target, OWN_RESULT * (1 if result.guilty else -1) * (0.7 if fooled else 1))
    for ally in memory.allies:
        add(ally, -ALLY)
    return leaning


def grounds(memory: Memory, player: str) -> Iterator[Ground]:
    """What can be held against `player` in public, from claims."""
    claims, known = memory.claims, memory.known_roles
    for claimant, results in claims.results.items():
        if player in results and results[player].guilty:
            if claimant == memory.me:
                yield Ground("my_result")
            elif claims.credit(claimant, known) >= CONTESTED:
                yield Ground("their_result", claimant)
    if player in claims.roles and claims.credit(player, known) <= EXCUSABLE:
        yield Ground("false_claim" if claims.possible(claims.roles[player]) else "impossible_claim")


def disclosure(memory: Memory) -> tuple[float, Intent] | None:
    """What this seat should now say about its role, true or not, and since when."""
    if memory.plain_game:
        return None
    account = (
        bluffing.invent(memory) if memory.lies else Account(memory.role, findings(memory), memory.allies)
    )
    return next(_disclosures(memory, account), None)


def _disclosures(memory: Memory, account: Account) -> Iterator[tuple[float, Intent]]:
    """True and invented accounts are told by the same rules, so no kind of claim proves a side."""
    me, role, claims, dawn = memory.me, account.role, memory.claims, memory.history.today.began
    if role == "bystander" or claims.roles.get(me, role) != role:
        return
    told = claims.results.get(me, {})
    for result in account.results.values():
        if result.target in memory.others and result.target not in told:
            if result.guilty:
                name = "report_visit" if result.victim else "report_guilty"
                yield dawn, Intent(name, result.target, result.victim, role=role)
            elif since := (dawn if me in claims.roles else _in_danger(memory, result.target)):
                yield since, Intent("report_clean", result.target, role=role)
    for ally in sorted(account.allies):
        if ally in memory.others and ally not in told and (since := _in_danger(memory, ally)):
            yield since, Intent("vouch_mason", ally, role=role)
    if me in claims.roles:
        return
    for rival in memory.others:
        if claims.roles.get(rival) == role and not claims.credit(rival, memory.known_roles | {me: role}):
            yield claims.when[rival], Intent("counter_claim", rival, role=role)
    if since := _in_danger(memory, me):
        yield since, Intent("claim_power", role=role)
    if role == "miller" and memory.rng("miller").random() < 0.6:  # better said before a detective does
        yield dawn, Intent("claim_miller", role=role)


def _in_danger(memory: Memory, player: str) -> float | None:
    """Since when `player` has led the table's suspicions, if they do."""
    today = memory.history.today
    pressure = Counter((today.last_accused | today.votes).values())
    if pressure[player] < max(2, *pressure.values(), len(memory.history.alive) // 4):
        return None
    votes = (move.t for move in memory.moves if isinstance(move, Vote) and move.target == player)
    return max([*votes, *(line.t for line, tag in today.lines if player in tag.against)], default=None)


def worth(memory: Memory, player: str) -> float:
    """How much the town would lose with `player`, going by their claim."""
    role = memory.claims.roles.get(player)
    if role is None or not ROLES[role].honest:
        return 0
    value = 3 if role == "detective" else 2 if ROLES[role].powers else 1
    # A liar who has contested this claim still knows better.
    return value * memory.claims.credit(player, memory.known_roles | {memory.me: memory.role})
