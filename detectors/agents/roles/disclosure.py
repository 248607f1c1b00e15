"""When an agent tells the table its role and its results, true or not."""

from collections import Counter
from collections.abc import Iterator

from games.engine.events import Finding, Vote
from games.mafia.abilities.find_gun import GUN, NO_GUN
from games.mafia.roles import ROLES

from ...speech import acts
from ..dialogue.phrasing import Intent
from ..memory import Memory
from . import bluffing, traits
from .bluffing import Account
from .credibility import credit
from .in_play import Verdict

WARNING_RATE = 0.6  # the share of those who look guilty that say so before a detective does


def due(memory: Memory) -> tuple[float, Intent] | None:
    """What this seat should now say about its role, and since when."""
    if memory.plain_game or memory.me in memory.confirmed:
        return None
    account = (
        bluffing.invent(memory)
        if memory.lies
        else Account(memory.role.id, memory.findings, set(memory.allies))
    )
    if traits.is_plain(ROLES[account.role]) or memory.claims.get(memory.me, account.role) != account.role:
        return None
    disclosures = (*_results(memory, account), *_own_role(memory, account))
    return next((it for it in disclosures if not hurts_lover(memory, it[1])), None)


def asked_to_claim(memory: Memory) -> Intent:
    """A claim, or a refusal with its reason. Its role has no say in which, or a refusal would be a claim."""
    seat = memory.history.claims.get(memory.me)
    if role := memory.confirmed.get(memory.me) or (seat and seat.role):
        return Intent("repeat_claim", role=role)
    if memory.plain_game:
        return Intent("claim_role")
    claimants = sum(player in memory.history.claims for player in memory.others)
    is_time = memory.is_decisive_day or 2 * claimants > len(memory.others) or in_danger(memory, memory.me)
    powers = Counter(
        role.id for role in memory.in_play.remaining if role.honest and not traits.is_plain(role)
    )
    if memory.level.times_claims and not is_time and powers - Counter(memory.claims.values()):
        return Intent("refuse_claim")
    return Intent("claim_asked", role=bluffing.invent(memory).role if memory.lies else memory.role.id)


# True and invented accounts are told by the same rules, so no kind of claim proves a side.


def _results(memory: Memory, account: Account) -> Iterator[tuple[float, Intent]]:
    dawn = memory.history.today.began
    untold = set(memory.others).difference(verdict.player for verdict in memory.reported(memory.me))
    untold.difference_update(memory.confirmed)
    # A report is made once, even if the board could not read it, as may happen with an odd name.
    own_lines = (line for day in memory.history.days for line, _ in day.by(memory.me))
    if memory.me in memory.claims:
        untold.difference_update(line.target for line in own_lines if account.role in line.text.casefold())
    for finding in account.findings:
        for verdict in memory.in_play.verdicts(finding):
            if verdict.player not in untold or not (report := _report(finding, verdict, account.role)):
                continue
            # To name a good player's role would show the mafia whom to kill.
            is_harmless = memory.me in memory.claims and finding.result not in ROLES
            if verdict.incriminates or is_harmless:
                yield dawn, report
            elif (since := in_danger(memory, verdict.player)) is not None:
                yield since, report
    for ally in sorted(untold.intersection(account.allies)):
        if (since := in_danger(memory, ally)) is not None:
            yield since, Intent("vouch_partner", ally, role=account.role)


def _report(finding: Finding, verdict: Verdict, role: str) -> Intent | None:
    """`None` if the result says little, or the opposite of what it would seem to."""
    if verdict.victim:
        name = "report_visit"
    elif finding.guilty is not None:
        name = "report_guilty" if finding.guilty else "report_clean"
    elif finding.result in (GUN, NO_GUN):
        name = "report_gun" if finding.result == GUN else "report_no_gun"
    elif finding.result:
        name = "report_bad_role" if verdict.incriminates else "report_good_role"
    else:
        return None
    report = Intent(name, verdict.player, verdict.victim, role=role, found=finding.result)
    return report if (verdict.incriminates if report.act == acts.ACCUSE else verdict.clears) else None


def _own_role(memory: Memory, account: Account) -> Iterator[tuple[float, Intent]]:
    me, role = memory.me, account.role
    if me in memory.claims:
        return
    for rival in memory.others:
        if memory.claims.get(rival) == role and not credit(memory, rival, memory.known_roles | {me: role}):
            yield memory.claimed_at(rival), Intent("counter_claim", rival, role=role)
    if (since := in_danger(memory, me)) is not None:
        yield since, Intent("claim_power", role=role)
    if ROLES[role].looks_guilty and memory.rng("miller").random() < WARNING_RATE:
        yield memory.history.today.began, Intent("claim_miller", role=role)


def hurts_lover(memory: Memory, intent: Intent) -> bool:
    return intent.target in memory.lovers and intent.act in (acts.ACCUSE, acts.REMARK, acts.VOTE)


def in_danger(memory: Memory, player: str) -> float | None:
    """Since when `player` has led the table's suspicions, if they do."""
    today = memory.history.today
    pressure = Counter((today.last_accused | today.votes).values())
    if pressure[player] < max(2, *pressure.values(), len(memory.history.alive) // 4):
        return None
    votes = (move.t for move in memory.moves if isinstance(move, Vote) and move.target == player)
    return max([*votes, *(line.t for line, tag in today.lines if player in tag.against)], default=None)
