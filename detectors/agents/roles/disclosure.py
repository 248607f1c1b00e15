"""When an agent tells the table its role and its results, true or not."""

from collections import Counter
from collections.abc import Iterator

from games.engine.actions import Purpose
from games.engine.events import Finding, Vote
from games.mafia.abilities.find_gun import GUN, NO_GUN
from games.mafia.roles import ROLES

from ...speech import acts
from ..dialogue.intent import Intent
from ..memory import Memory
from ..team.reading import Kind
from . import bluffing, traits
from .bluffing import Account
from .verdicts import Verdict

WARNING_RATE = 0.6  # the share of those who look guilty that say so before a detective does
CLEARS_WORTH_A_LIFE = 2  # an investigator whom nobody can protect speaks up once it knows of so many


def due(memory: Memory) -> tuple[float, Intent] | None:
    """What this seat should now say about its role, or has promised its team to say; and since when."""
    disclosures = (*_claims(memory), *_promises(memory))
    return next((it for it in disclosures if not hurts_lover(memory, it[1])), None)


def account_of(memory: Memory) -> Account:
    if memory.lies:
        return bluffing.invent(memory, in_danger(memory, memory.me))
    return Account(memory.role.id, memory.findings, set(memory.allies))


def asked_to_claim(memory: Memory) -> Intent:
    """A claim, or a refusal with its reason. Its role has no say in which, or a refusal would be a claim."""
    if role := memory.confirmed.get(memory.me) or memory.role_claimed:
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
    return Intent("claim_asked", role=account_of(memory).role)


# True and invented accounts are told by the same rules, so no kind of claim proves a side.


def _claims(memory: Memory) -> list[tuple[float, Intent]]:
    if memory.plain_game or memory.me in memory.confirmed:
        return []
    account = account_of(memory)
    if memory.claims.get(memory.me, account.role) != account.role:
        return []
    dawn = max(memory.history.today.began, account.since)
    if traits.is_plain(ROLES[account.role]):
        is_owed = account.promised and not memory.role_claimed
        return [(dawn, Intent("claim_asked", role=account.role))] if is_owed else []
    reports = list(_untold(memory, account))
    clears = [report for report in reports if report.act != acts.ACCUSE]
    # To name a good player's role would show the mafia whom to kill.
    harmless = [it for it in clears if it.found not in ROLES or memory.is_decisive_day or account.promised]
    is_open = memory.me in memory.claims or account.promised or _pays(memory, account, len(harmless))
    claims = [(dawn, report) for report in reports if report.act == acts.ACCUSE]
    claims += _objections(memory, account)
    for report in clears:
        since = dawn if is_open and report in harmless else in_danger(memory, report.target or "")
        claims += [] if since is None else [(since, report)]
    if memory.me not in memory.claims:
        claims += _own_role(memory, account, dawn if is_open else None)
    return claims


def _pays(memory: Memory, account: Account, clears: int) -> bool:
    """Whether the table gains more by a claim than the mafia do, though nobody is in danger."""
    if not (memory.level.times_claims and account.volunteers):
        return False
    if memory.is_decisive_day:
        # A protector who is known dies, and then so does the investigator in their care.
        has_a_ward = any(role.honest and role.has(Purpose.LEARN) for role in memory.in_play.remaining)
        is_needed_hidden = ROLES[account.role].has(Purpose.PROTECT) and memory.hidden_deceivers > 1
        return bool(memory.history.dawns) and not (is_needed_hidden and has_a_ward)
    if not ROLES[account.role].has(Purpose.LEARN):
        return False
    # A last will can tell the results just as well.
    enough = clears >= CLEARS_WORTH_A_LIFE and not memory.writes_will
    return enough or (clears > 0 and _can_be_kept_alive(memory, account.role))


def _can_be_kept_alive(memory: Memory, role: str) -> bool:
    """Whether a hidden protector is left, and the mafia have no way round them."""
    in_play = memory.in_play
    powers = [(it, power) for it in in_play.remaining if it.id != role for power in it.powers]
    is_foiled = any(
        it.deceives and (power.ability.unblockable or power.ability.purpose is Purpose.HINDER)
        for it, power in powers
    )
    has_protector = any(
        power.ability.purpose is Purpose.PROTECT
        and power.uses is None
        and it.id not in memory.claims.values()
        for it, power in powers
    )
    return has_protector and not (is_foiled or in_play.is_secret or in_play.named(role)[0].macho)


def _untold(memory: Memory, account: Account) -> Iterator[Intent]:
    untold = set(memory.others).difference(verdict.player for verdict in memory.reported(memory.me))
    untold.difference_update(memory.confirmed)
    # A report is made once, even if the board could not read it, as may happen with an odd name.
    own_lines = (line for day in memory.history.days for line, _ in day.by(memory.me))
    if memory.me in memory.claims and untold and (account.findings or account.allies):
        untold.difference_update(line.target for line in own_lines if account.role in line.text.casefold())
    for finding in account.findings:
        for verdict in memory.verdicts(finding):
            if verdict.player in untold and (report := _report(finding, verdict, account.role)):
                yield report
    for ally in sorted(untold.intersection(account.allies)):
        yield Intent("vouch_partner", ally, role=account.role)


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


def _objections(memory: Memory, account: Account) -> Iterator[tuple[float, Intent]]:
    """To a claim for which the line-up has no room beside this seat's own."""
    role, in_play = account.role, memory.in_play
    if in_play.is_secret or not account.volunteers:
        return
    rivals = [it for it in memory.others if memory.claims.get(it) == role and it not in account.allies]
    seats = sum(it.id == role for it in in_play.remaining) - len(account.allies & set(memory.others))
    if len(rivals) < seats:
        return
    own_lines = [tagged for day in memory.history.days for tagged in day.by(memory.me)] if rivals else []
    for rival in rivals:
        since = memory.claimed_at(rival)
        has_answered = memory.me in memory.claims and (
            since <= memory.claimed_at(memory.me)
            or any(line.t >= since and rival in tag.against for line, tag in own_lines)
        )
        if not has_answered:
            yield since, Intent("counter_claim", rival, role=role)


def _own_role(memory: Memory, account: Account, open_since: float | None) -> Iterator[tuple[float, Intent]]:
    role = account.role
    if ROLES[role].looks_guilty and (account.promised or memory.rng("miller").random() < WARNING_RATE):
        yield max(memory.history.today.began, account.since), Intent("claim_miller", role=role)
    if (since := in_danger(memory, memory.me)) is not None:
        yield since, Intent("claim_power", role=role)
    if open_since is not None:
        yield open_since, Intent("claim_decisive" if memory.is_decisive_day else "claim_freely", role=role)


def _promises(memory: Memory) -> Iterator[tuple[float, Intent]]:
    """In the words that anyone would use."""
    today = memory.history.today
    for target in memory.promised_targets:
        if not (memory.accused or target in memory.vouched):
            yield today.began, Intent("accuse", target)
    for step in memory.promises(Kind.DEFEND):
        if step.target in memory.others and step.target not in memory.vouched | memory.accused:
            attacks = (line.t for line, tag in today.lines if step.target in tag.against)
            yield next(attacks, today.began + memory.length / 2), Intent("defend", step.target)


def hurts_lover(memory: Memory, intent: Intent) -> bool:
    return intent.target in memory.lovers and intent.act in (acts.ACCUSE, acts.REMARK, acts.VOTE)


def in_danger(memory: Memory, player: str) -> float | None:
    """Since when `player` has led the table's suspicions, if they do."""
    today = memory.history.today
    # Talk comes and goes, and a power that is told cannot be hidden again.
    if memory.level.times_claims and list(today.votes.values()).count(player) < 2:
        return None
    pressure = Counter(memory.aims.values())
    if pressure[player] < max(2, *pressure.values(), len(memory.history.alive) // 4):
        return None
    votes = (move.t for move in memory.moves if isinstance(move, Vote) and move.target == player)
    return max([*votes, *(line.t for line, tag in today.lines if player in tag.against)], default=None)
