"""How likely the claims on the board are in each world: the town seldom lies, and the mafia often do."""

from collections.abc import Mapping
from typing import NamedTuple

import msgspec
import numpy as np

from games.mafia import deduction
from games.mafia.roles import PLAIN_TOWN, ROLES, MafiaRole

from ..history import History
from ..speech.claims.board import Report, SeatClaims, Source
from .facts import Clue, Facts
from .teams import Flags, Floats
from .worlds import CONTRADICTION

MOST_CASES = 32  # ways in which the reporters can be real or not; later ones count by their role alone
MOST_CASE_CELLS = 2_000_000  # those ways, times the teams
_AS_GOOD_AS_NEVER = -300.0
_TELLING = 0.7  # in log odds: a report that moves its target so far accuses or clears them
_AGREES_WITH_CLAIM = 0.5  # how often even a false report says what its target claims


class ClaimRates(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The defaults are what fitting starts from and is drawn back to."""

    # How often a seat claims a special role that it lacks, against an honest seat claiming its own.
    lie: float = 1.0  # one of the mafia, or a player on their own
    stray: float = 0.04  # anyone, as a gambit or by a misreading
    challenged: float = 0.3  # multiplies both if the line-up is public, so that the real holder can object
    provable: float = 0.5  # multiplies `lie` for a role that a partner or a kill can prove
    plain_cover: float = 0.2  # how often a special role of the town claims to be plain, against the town
    wrong_report: float = 0.02  # the odds that a report by the real holder is made up or misread
    # The odds that a report made up by the mafia accuses its target, rather than clears them.
    accuses_teammate: float = 0.1
    accuses_other: float = 0.7
    # These multiply `stray` and `wrong_report`.
    forum: float = 3.0  # its posts are full of jokes, what-ifs and talk of other games
    by_command: float = 0.25

    def __post_init__(self) -> None:
        if min(msgspec.structs.astuple(self)) <= 0:
            raise ValueError("every rate must be above 0")

    def noise(self, story: "Story", source: Source) -> float:
        return self.by_command if source.by_command else self.forum if story.on_forum else 1.0

    def lie_of(self, story: "Story") -> float:
        is_provable = story.role is not None and deduction.can_be_proved(story.role)
        return self.lie * self.provable**is_provable


class ReportClue(NamedTuple):
    """What a report would say of one player, if it were real."""

    report: Report
    clue: Clue
    ratio: Floats  # how likely it is by their role, against how likely it is for anyone
    log_odds: float


class Story(NamedTuple):
    """All that one seat claims."""

    player: str
    role: MafiaRole | None  # None if they have only reported
    source: Source
    holders: Flags  # the roles for which the claim is true
    reporters: Flags  # the roles, other than the mafia's, that could have had those results
    clues: tuple[ReportClue, ...]
    on_forum: bool

    @property
    def is_plain(self) -> bool:
        return self.role is PLAIN_TOWN


def stories(history: History, facts: Facts) -> list[Story]:
    """A confession is left out: it is a joke far more often than not."""
    announced_at = dict.fromkeys(history.announced, -np.inf)
    announced_at |= {out.player: out.t for out in history.outs if out.role}
    told = (_story(player, history, facts, announced_at) for player in history.claims)
    return [story for story in told if story]


def claim_log_weights(told: list[Story], facts: Facts, without_claims: Floats, rates: ClaimRates) -> Floats:
    """The log likelihood of the claims under each team. `without_claims` is `facts.log_weights()`."""
    cases = _cases(told, facts)
    factors = np.ones((len(cases), *facts.factors.shape))
    of_lies = np.zeros(len(facts.teams))
    for story in told:
        seat = facts.column[story.player]
        factors[:, seat] *= claim_factors(story, facts, rates)
        if story.player not in cases[0]:
            continue
        is_real = np.array([case[story.player] for case in cases])
        factors[:, seat] *= is_real[:, None] == story.reporters
        for report, clue, ratio, _ in story.clues:
            wrong = rates.wrong_report * rates.noise(story, report.source)
            factors[is_real, facts.column[clue.player]] *= (ratio + wrong) / (1 + wrong)
        of_lies += facts.teams[:, seat] * _made_up(story, facts, rates)
    log_weights = facts.log_weights(factors) - without_claims + of_lies
    # Where the rules allow no world, the ratio means nothing.
    return np.where(np.abs(log_weights) < -CONTRADICTION / 2, log_weights, _AS_GOOD_AS_NEVER)


def _story(player: str, history: History, facts: Facts, announced_at: Mapping[str, float]) -> Story | None:
    board = history.claims
    claims, prior = board[player], facts.dealt
    role, source = _claimed_role(claims), claims.role_source
    reports = _credible_reports(player, claims, facts.roles.get(player))
    findings = [report.finding(player) for report in reports]
    reporters = prior.where(
        lambda it: findings and not it.deceives and all(deduction.may_report(it, one) for one in findings)
    )
    if role and source and not (role is PLAIN_TOWN and reports):
        holders = np.array([it.appears_as == role.appears_as for it in prior.roles])
    elif reports:
        role, source, holders = None, reports[0].source, reporters
    else:
        return None
    if any(finding.player == player for finding in facts.findings):  # the viewer's results are known
        reports = []
    clues = (
        _report_clue(report, clue, _claimed_role(board.get(clue.player, SeatClaims())), facts)
        for report in reports
        for clue in facts.clues(report.finding(player), night=None)
        # Anyone can be right about a role that has been announced.
        if clue.player != player and announced_at.get(clue.player, np.inf) >= report.source.t
    )
    return Story(player, role, source, holders, reporters, tuple(clues), history.is_forum)


def _claimed_role(claims: SeatClaims) -> MafiaRole | None:
    """A claim to "roleblocker" means the town's."""
    alike = (role for role in ROLES.values() if claims.role in (role.id, role.appears_as))
    return next((role for role in alike if not role.deceives), None)


def _credible_reports(player: str, claims: SeatClaims, known: MafiaRole | None) -> list[Report]:
    """Those that one role could have had: their known one, the one they claim, or that of their latest."""

    def open_to(role: MafiaRole | None) -> list[Report]:
        return [it for it in claims.reports if role and deduction.may_report(role, it.finding(player))]

    claimed = _claimed_role(claims)
    if reports := open_to(known) or open_to(claimed):
        return reports
    if claimed not in (None, PLAIN_TOWN):
        return []
    return [report for report in claims.reports if report.ability == claims.reports[-1].ability]


def _report_clue(report: Report, clue: Clue, claimed_by_target: MafiaRole | None, facts: Facts) -> ReportClue:
    likelihood = clue.likelihood
    usual = facts.dealt.mean(likelihood)
    place = facts.dealt.place(claimed_by_target) if claimed_by_target else None
    if place is not None:
        usual = max(usual, _AGREES_WITH_CLAIM * likelihood[place])
    return ReportClue(report, clue, likelihood / (usual or 1), facts.log_odds(likelihood))


def _cases(told: list[Story], facts: Facts) -> list[dict[str, bool]]:
    """Each way in which the reporters can be real holders or not. The line-up limits how many are."""
    prior, cases = facts.prior, [dict[str, bool]()]
    most = min(MOST_CASES, max(2, MOST_CASE_CELLS // len(facts.teams)))
    for story in (story for story in told if story.clues):
        if (place := facts.known.get(facts.column[story.player])) is not None:
            cases = [case | {story.player: bool(story.reporters[place])} for case in cases]
            continue
        seats = prior.amounts @ story.reporters
        rivals = [
            it.player
            for it in told
            if facts.column[it.player] not in facts.known and (it.reporters == story.reporters).all()
        ]
        extended = [case | {story.player: False} for case in cases]
        for case in cases:
            if seats > prior.is_lineup * sum(case.get(rival, False) for rival in rivals):
                extended.append(case | {story.player: True})
        if len(extended) <= most:
            cases = extended
    return cases


def claim_factors(story: Story, facts: Facts, rates: ClaimRates) -> Floats:
    """By the claimant's role, the odds of this claim against silence.

    A liar picks a role as often as the town holds it, so the odds are given in units of that share.
    """
    prior = facts.prior
    share = (prior if prior.is_lineup else facts.dealt).mean(story.holders, deceives=False)
    true = story.holders / share if share else np.zeros(len(prior.roles))
    stray = rates.stray * rates.noise(story, story.source)
    liars = prior.where(lambda role: not role.honest)
    if story.is_plain:
        by_role = true + stray + rates.plain_cover * ~story.holders * bool(share)
        # It costs the mafia nothing to say, so it tells only once more say it than the line-up has room for.
        lie = prior.mean(by_role, deceives=False) if share else rates.lie + stray
        return np.where(prior.deceives, lie, by_role)
    if prior.is_lineup:
        true /= rates.challenged
    return np.asarray(np.where(liars, np.maximum(rates.lie_of(story), true * ~prior.deceives), true) + stray)


def _made_up(story: Story, facts: Facts, rates: ClaimRates) -> Floats:
    """By team, the log of how much likelier these reports are from one of the mafia than by accident."""
    accuses_by_chance = facts.dealt.mean(facts.dealt.deceives)
    odds = np.array([rates.accuses_other, rates.accuses_teammate])
    ratio = np.ones(len(facts.teams))
    for _, clue, _, log_odds in story.clues:
        if abs(log_odds) >= _TELLING:
            by_side = odds / accuses_by_chance if log_odds > 0 else 1 / (1 - accuses_by_chance)
            ratio *= (by_side / (1 + odds))[facts.teams[:, facts.column[clue.player]].astype(int)]
    stray = rates.stray * rates.noise(story, story.source)
    lie = rates.lie_of(story)
    return np.asarray(np.log((lie * ratio + stray) / (lie + stray)))
