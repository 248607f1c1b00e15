"""The role, night results and allies that a lying agent pretends to have."""

from collections import Counter
from collections.abc import Iterator, Sequence, Set
from typing import NamedTuple

from games.engine.actions import Purpose
from games.engine.events import Finding
from games.mafia import deduction
from games.mafia.ability import Ability
from games.mafia.roles import PLAIN_TOWN, ROLES, MafiaRole, Power

from ..memory import Memory
from ..team.reading import Kind, Step
from . import traits

USUAL_INVESTIGATOR = "detective"
BOLD_RATE = 0.1  # of those who bluff, the share who also volunteer it, contest its holder and frame others
LASH_OUT_RATE = 0.75  # of the schemers who are about to be voted out
FRAME_RATE = 0.4  # of a bold liar's nights


class Account(NamedTuple):
    """What a seat would tell the table about itself."""

    role: str  # an id
    findings: Sequence[Finding]
    allies: Set[str]
    volunteers: bool = True  # it claims whenever that pays, and not only to save itself
    promised: bool = False  # it claims today, whatever happens
    since: float = 0  # the moment that it answers


def invent(memory: Memory, cornered_since: float | None) -> Account:
    """An account that an honest seat could have had, and that goes on from what this one has said."""
    for promise in memory.promises(Kind.CLAIM):
        if role := _promised_role(memory, promise):
            first = (promise.target, frames(memory, promise)) if promise.target else None
            return Account(role, _findings(memory, role, first), _partners(memory, role), promised=True)
    bluffs = memory.rng("bluff").random() < memory.level.bluffs and not memory.promises(Kind.NO_CLAIM)
    role = memory.role_claimed or _own_job(memory)
    if role is None and bluffs and (exposure := _exposure(memory)):
        return _answer(memory, *exposure)
    since = _time_to_strike(memory, cornered_since)
    if since is not None and (told := role or open_investigator(memory)):
        return Account(told, _findings(memory, told, _accusation(memory)), set(), since=since)
    bold = bluffs and not memory.lies_low and memory.rng("bold").random() < BOLD_RATE
    role = role or (_cover(memory, bold) if bluffs else PLAIN_TOWN.id)
    # A careful liar makes up results only once its claim obliges it to.
    if not (bold or memory.role_claimed):
        return Account(role, [], set(), volunteers=False)
    accuses = memory.quarry or (bold and memory.rng("frame", len(memory.history.dawns)).random() < FRAME_RATE)
    findings = _findings(memory, role, _accusation(memory) if accuses else None)
    return Account(role, findings, _partners(memory, role) if bold else set(), volunteers=bold)


def _time_to_strike(memory: Memory, cornered_since: float | None) -> float | None:
    """Since when a false result against one of the town has been worth being found out for tomorrow."""
    holds_back = memory.lies_low or memory.promises(Kind.NO_CLAIM)
    if holds_back or not (memory.level.schemes and memory.role.deceives and memory.history.dawns):
        return None
    if memory.is_decisive_day:
        return memory.history.today.began
    # With nothing left to lose, it may take one of the town along, and it draws out the real holder.
    return cornered_since if memory.rng("cornered").random() < LASH_OUT_RATE else None


def role_for(memory: Memory, step: Step) -> str | None:
    """The role in which this seat would make a claim that its team has planned."""
    if role := step.role or memory.claims.get(step.rival or "") or memory.role_claimed:
        return role
    roles = (it for it in memory.in_play.remaining if it.id in traits.CLAIMABLE and could_claim(memory, it))
    by_fit = sorted(roles, key=lambda it: (not _tells_sides(memory, it), it.id != USUAL_INVESTIGATOR))
    return next((it.id for it in by_fit if step.target is None or _tells_sides(memory, it)), None)


def frames(memory: Memory, step: Step) -> bool:
    """Whether a planned result is to damn its target. Unless it was said, teammates are cleared."""
    return step.target not in memory.team if step.guilty is None else step.guilty


def could_claim(memory: Memory, role: MafiaRole) -> bool:
    """Whether the table could believe it, and no teammate has claimed it."""
    if not role.honest or role.has(Purpose.REVEAL):
        return False
    is_taken = not role.partners and any(memory.claims.get(teammate) == role.id for teammate in memory.team)
    return not is_taken and any(other.id == role.id for other in memory.in_play.remaining)


def can_report(memory: Memory, role: str, damning: bool) -> bool:
    """Whether the holder of `role` could tell such a result after tonight."""
    power, night = _learning(memory, role), len(memory.history.dusks)
    if power is None:
        return ROLES[role].knows_team and not damning
    has_uses = power.uses is None or len(memory.reported(memory.me)) < power.uses
    return has_uses and power.nights.include(night) and _tells_sides(memory, memory.in_play.named(role)[0])


def open_investigator(memory: Memory) -> str | None:
    """A role that can name one of the mafia, and that nobody has held uncontested since an earlier day."""
    role = role_for(memory, Step(Kind.CLAIM, memory.me))
    dusk = memory.history.dusks[-1] if memory.history.dusks else 0
    holders = [player for player in memory.others if role and memory.claims.get(player) == role]
    return None if any(memory.claimed_at(player) < dusk for player in holders) else role


def _promised_role(memory: Memory, promise: Step) -> str | None:
    """A promise lapses if the night has shown the role's holder dead."""
    role = role_for(memory, promise)
    if memory.role_claimed:
        return role if role == memory.role_claimed else None
    return role if role and could_claim(memory, ROLES[role]) else None


def _own_job(memory: Memory) -> str | None:
    """The role that its team takes it for, if it talks at night with honest players."""
    team = memory.role.team
    return next((role.id for role in memory.in_play.all if team and role.honest and role.team == team), None)


def _exposure(memory: Memory) -> tuple[str, float] | None:
    """Who has reported this seat as mafia, and when."""
    for claimant in (it for it in memory.others if it in memory.claims and it not in memory.team):
        for report in memory.history.claims[claimant].reports:
            found = memory.verdicts(report.finding(claimant), reported=True)
            if any(verdict.player == memory.me and verdict.incriminates for verdict in found):
                return claimant, report.source.t
    return None


def _answer(memory: Memory, accuser: str, since: float) -> Account:
    """It contests the claim, unless that is long settled and a role in play would explain the result."""
    theirs = memory.claims[accuser]
    is_settled = memory.claimed_at(accuser) < memory.history.today.began
    excuses = [it.id for it in memory.in_play.remaining if it.looks_guilty and _is_free(memory, it)]
    if could_claim(memory, ROLES[theirs]) and not (is_settled and excuses):
        return Account(theirs, _findings(memory, theirs, (accuser, True)), set(), since=since)
    return Account(
        excuses[0] if excuses else _cover(memory, bold=False), [], set(), bool(excuses), bool(excuses), since
    )


def _cover(memory: Memory, bold: bool) -> str:
    roles = [ROLES[role] for role in memory.in_play.counts if role in traits.CLAIMABLE]
    memory.rng("cover").shuffle(roles)
    for role in roles:
        if could_claim(memory, role) if bold else role.may_be_seen_visiting and _is_free(memory, role):
            return role.id
    return PLAIN_TOWN.id


def _is_free(memory: Memory, role: MafiaRole) -> bool:
    return role.id not in memory.claims.values() and could_claim(memory, role)


def _learning(memory: Memory, role: str) -> Power | None:
    powers = memory.in_play.named(role)[0].powers
    return next((power for power in powers if power.ability.purpose is Purpose.LEARN), None)


def _tells_sides(memory: Memory, role: MafiaRole) -> bool:
    """Whether it learns something of a player that can be made up whatever the night brings."""
    abilities = {power.ability.id for power in role.powers}
    return any(
        it.ability in abilities and not it.lists_players for it in memory.rules.claimable_results.values()
    )


def _accusation(memory: Memory) -> tuple[str, bool] | None:
    """Against one of the town whom the table doubts already, and for whom nobody can vouch."""
    if memory.quarry and memory.quarry in memory.others:
        return memory.quarry, True
    spared = {*memory.team, *memory.lovers, *memory.vouched, *memory.confirmed, *_reported(memory)}
    options = [player for player in memory.others if player not in spared]
    doubts = Counter(it for day in memory.history.days[-2:] for it in day.aims.values())
    planned = {memory.stance, *memory.promised_targets}
    vouched_for = {*memory.cleared, *memory.claims}

    def fit(player: str) -> tuple[bool, bool, int, float]:
        is_alone = player not in vouched_for
        return player in planned, is_alone, doubts[player], memory.rng("scapegoat", player).random()

    return (max(options, key=fit), True) if options else None


def _reported(memory: Memory) -> set[str]:
    return {verdict.player for verdict in memory.reported(memory.me)}


def _findings(memory: Memory, role: str, first: tuple[str, bool] | None) -> list[Finding]:
    """Those not yet told: at most one for each night on which that role could have had one.

    `first` is the target of the latest, and whether it damns them. All the others clear.
    """
    history, power = memory.history, _learning(memory, role)
    if power is None or _is_caught_out(memory):
        return []
    reports = history.claims[memory.me].reports if memory.role_claimed else ()
    dawns = [dawn for night, dawn in enumerate(history.dawns, 1) if power.nights.include(night)][: power.uses]
    if memory.role_claimed and memory.claimed_at(memory.me) < history.today.began:
        # It has had its say on the earlier nights.
        last_told = max([memory.claimed_at(memory.me), *(report.source.t for report in reports)])
        dawns = [dawn for dawn in dawns[-1:] if dawn > last_told]
    else:
        dawns = dawns[: max(0, len(dawns) - len(reports))]
    if any(report.source.t >= history.today.began for report in reports):
        first = None
    return list(_made_up(memory, power.ability, dawns[::-1], first))


def _is_caught_out(memory: Memory) -> bool:
    revealed = memory.history.revealed
    return any(it.incriminates and revealed.get(it.player) is False for it in memory.reported(memory.me))


def _made_up(
    memory: Memory, ability: Ability, dawns: list[float], first: tuple[str, bool] | None
) -> Iterator[Finding]:
    """It never damns more players than there are mafia, nor clears so many that too few are left."""
    told = [verdict for verdict in memory.reported(memory.me) if verdict.player in memory.others]
    untold = [player for player in memory.others if player not in {*_reported(memory), *memory.confirmed}]
    unfound = memory.hidden_deceivers - sum(verdict.incriminates for verdict in told)
    rivals = [player for player in untold if memory.claims.get(player) == memory.role_claimed is not None]
    # None may go back on what this seat has said, or voted, today or yesterday.
    doubted = {*memory.accused, *rivals, *(day.votes.get(memory.me) for day in memory.history.days[-2:])}
    for dawn in dawns:
        clean = [player for player in untold if player not in doubted]
        if first and first[0] in untold and (unfound > 0 or not first[1]):
            target, damns = first
        elif clean and len(untold) > unfound:
            target, damns = max(clean, key=lambda player: memory.rng("result", dawn, player).random()), False
        else:
            return
        first = None
        untold.remove(target)
        unfound -= damns
        if finding := _finding(memory, ability, dawn, target, damns):
            yield finding


def _finding(memory: Memory, ability: Ability, dawn: float, target: str, damns: bool) -> Finding | None:
    """What `ability` would have told, had `target` been one of the mafia, or else what they say they are."""
    claimed = memory.in_play.named(memory.claims.get(target, PLAIN_TOWN.id))
    pretended = {role for role in memory.in_play.remaining if role.deceives} if damns else set(claimed)
    victims = [out.player for out in memory.history.outs if out.by == "night" and out.t == dawn]
    for kind in memory.rules.claimable_results.values():
        if kind.ability != ability.id:
            continue
        if not kind.lists_players:
            finding = kind.finding(dawn, memory.me, target)
            (verdict,), (fitting,) = memory.verdicts(finding), deduction.conclusions(finding, pretended)
            if fitting.roles and verdict.incriminates == damns:
                return finding
        elif damns and victims:
            chosen, seen = (victims[0], target) if traits.sees_visitors(ability) else (target, victims[0])
            return kind.finding(dawn, memory.me, chosen, (seen,))
    return None


def _partners(memory: Memory, role: str) -> set[str]:
    """A teammate will not deny being one. A liar who has none must risk it with anyone."""
    if not ROLES[role].knows_team:
        return set()
    others = [player for player in memory.history.players if player != memory.me]
    partners = [player for player in others if player in memory.team] or others
    return {memory.rng("partner").choice(partners)} - memory.accused
