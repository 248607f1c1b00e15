"""On whom an agent would use an ability, and how much it needs to. There is one function for each purpose."""

import math
from collections.abc import Callable, Collection, Mapping
from functools import cached_property
from typing import NamedTuple

from games.engine.actions import Action, Purpose
from games.mafia import deduction
from games.mafia.abilities import ABILITIES
from games.mafia.roles import MafiaRole
from games.seats import Turn

from ..estimate import Estimate
from ..memory import Memory
from ..roles import traits
from ..team.reading import Kind

# A suspect's chance of being a threat.
LIKELY = 0.55  # enough to block them, or to kill them with a shot to spare
SURE = 0.75  # enough to spend a limited shot on killing them
WORTH_A_SHOT = 1.0  # the need at which a limited use is spent
ROUTINE = 0.5  # the need of a use that is merely better than none
# Each side expects the other to pick a player e times as often for each this much more at stake.
STAKES_SCALE = 0.7
ON_THE_TRACK = 0.5  # of a vote, for a player who is after one of the mafia
STILL_PROTECTED = 0.7  # the chance, for one who lived through last night's attack
_DEADLY = (Purpose.HARM, Purpose.REDIRECT, Purpose.LINK)


class Option(NamedTuple):
    action: Action
    targets: tuple[str, ...]
    need: float  # 0 if it is better to do nothing


class Candidates:
    """The players on whom an action can be used, and what the seat makes of each."""

    def __init__(
        self, memory: Memory, turn: Turn, action: Action, victim: str | None, avoid: Collection[str]
    ) -> None:
        self.memory, self.action, self.ability = memory, action, ABILITIES[action.ability]
        self.victim = victim  # whom the seat's team means to kill
        self.chance = memory.private.roles.expected  # for each player, that their role fits
        self.threat, self.worth = self.chance(traits.is_threat), self.chance(traits.worth)
        spared = {memory.me, *(turn.newcomers if action.purpose in _DEADLY else ())}
        self._players = [player for player in action.targets if player not in spared]
        self._avoid, self._began = avoid, turn.began

    def ranked(
        self, appeal: Callable[[str], float], without: Collection[str | None] = (), last: Collection[str] = ()
    ) -> list[str]:
        """The most appealing first, give or take the seat's whim."""
        appeals = {player: appeal(player) for player in self._players if player not in without}
        whim = self.memory.level.whim * (max(map(abs, appeals.values()), default=0) or 1)

        def place(player: str) -> tuple[bool, float]:
            luck = self.memory.rng("night", self._began, player).random()
            return player not in {*self._avoid, *last}, appeals[player] + whim * luck

        return sorted(appeals, key=place, reverse=True)

    def option(self, ranked: list[str], need: Callable[[str], float]) -> Option:
        """The first of `ranked`, as many as the action takes."""
        if len(ranked) < self.action.target_count:
            return Option(self.action, (), 0)
        return Option(self.action, tuple(ranked[: self.action.target_count]), need(ranked[0]))

    @cached_property
    def loss(self) -> dict[str, float]:
        """What the town would lose with each player, as far as this seat knows."""
        return self._stakes(self.memory.private)

    @cached_property
    def attention(self) -> dict[str, float]:
        """Each player's chance to be picked by a killer or a protector, who goes by the public record."""
        stakes = self._stakes(self.memory.public)
        pull = {player: math.exp(stakes[player] / STAKES_SCALE) for player in self.memory.history.alive}
        return {player: its / sum(pull.values()) for player, its in pull.items()}

    def _stakes(self, estimate: Estimate) -> dict[str, float]:
        """In votes: their own, their power, and up to one more or less as the table trusts them or not."""
        alive, public = self.memory.history.alive, self.memory.public.p
        usual = sum(public[player] for player in alive) / len(alive) or 1
        worth = estimate.roles.expected(traits.worth)
        today = self.memory.history.today
        hunted = {player: it for player, it in today.aims.items() if it in alive}
        return {
            player: 1
            + worth[player]
            + max(-0.9, 1 - public[player] / usual)
            + (ON_THE_TRACK * estimate.p[hunted[player]] if player in hunted else 0)
            for player in alive
        }

    def at_risk(self, player: str) -> float:
        """What the town stands to lose at this player's door tonight."""
        return self.attention[player] * self.loss[player] * (1 - self.threat[player])

    def once_informed(self, _: str) -> float:
        """The need of a use that is wasted on a blind guess."""
        return WORTH_A_SHOT if self.memory.history.days else ROUTINE

    def if_valued(self, player: str) -> float:
        """The need of a use that matters as much as its target does."""
        return max(ROUTINE, self.worth[player])


def option(
    memory: Memory, turn: Turn, action: Action, victim: str | None = None, avoid: Collection[str] = ()
) -> Option:
    """The best use of `action`. Those in `avoid` are chosen only for want of others."""
    return _BY_PURPOSE[action.purpose](Candidates(memory, turn, action, victim, avoid))


def _harm(them: Candidates) -> Option:
    memory = them.memory
    if memory.hiding:
        return them.option(
            _victims(them), lambda player: them.if_valued(player) + memory.is_hunted_by(player)
        )
    ranked = them.ranked(them.threat.__getitem__, without=memory.lovers)
    if them.ability.standing:  # it costs nothing until its holder dies
        return them.option(ranked, lambda _: WORTH_A_SHOT)
    return them.option(ranked, lambda player: them.threat[player] / SURE * (them.threat[player] >= LIKELY))


def _victims(them: Candidates) -> list[str]:
    """By what the town would lose, times the chance that the attack succeeds unseen."""
    memory, attack = them.memory, them.ability

    def can_foil(role: MafiaRole) -> bool:
        return role.honest and any(
            (not attack.unblockable and power.ability.purpose is Purpose.PROTECT)
            or (not attack.unseen and traits.sees_visitors(power.ability))
            for power in role.powers
        )

    foils, macho = them.chance(can_foil), them.chance(lambda role: role.macho)
    armoured = them.chance(lambda role: role.armoured and role.armour_uses is None and not attack.unblockable)
    promised = {step.target for step in memory.earlier_plans.promises(memory.me, Kind.KILL_LATER)}

    def appeal(player: str) -> float:
        guards = min(1, sum(foils[other] for other in memory.others if other != player))
        covered = guards * them.attention[player] * (1 - macho[player])
        if player in memory.survivors and not attack.unblockable:
            covered = max(covered, STILL_PROTECTED)
        return them.loss[player] * (1 - covered) * (1 - armoured[player])

    # A lone person gets a second day.
    last = [
        player for player in memory.others if len(memory.history.days) < 2 and memory.is_lone_person(player)
    ]
    return sorted(them.ranked(appeal, memory.lovers, last), key=lambda player: player not in promised)


def _protect(them: Candidates) -> Option:
    past_help = them.chance(lambda role: role.macho or role.armoured)
    lovers = them.memory.lovers  # with whom the seat itself would die
    ranked = them.ranked(lambda it: them.at_risk(it) * (1 - past_help[it]) ** 2 * (1 + 2 * (it in lovers)))
    return them.option(ranked, them.if_valued)


def _learn(them: Candidates) -> Option:
    memory = them.memory
    if traits.sees_visitors(them.ability):
        return them.option(them.ranked(them.at_risk), them.if_valued)
    # A role stays as it was, but whom a player visits may differ each night.
    settled = {it.target for it in memory.findings if it.guilty is not None or it.result or it.seen}
    settled.update(memory.confirmed)
    ranked = them.ranked(_information(them).__getitem__, without=[them.victim], last=settled)
    return them.option(ranked, lambda player: ROUTINE if player in settled else them.once_informed(player))


def _information(them: Candidates) -> Mapping[str, float]:
    """What a result on each player would tell of whether they are a threat, or to a liar, a power."""
    memory = them.memory
    matters = (lambda role: traits.worth(role) > 1) if memory.lies else traits.is_threat
    prior = them.chance(matters)
    answers = [
        kind.finding(0, memory.me, memory.me)
        for kind in memory.rules.claimable_results.values()
        if kind.ability == them.ability.id and not kind.lists_players
    ]
    if not answers:  # it sees where they go, which tells only of one who has somewhere to go
        return prior
    information = {player: _entropy(p) for player, p in prior.items()}
    for answer in answers:
        (conclusion,) = deduction.conclusions(answer, memory.private.roles.roles)
        either = them.chance(conclusion.roles.__contains__)
        both = them.chance(frozenset(filter(matters, conclusion.roles)).__contains__)
        for player, p in either.items():
            information[player] -= p and p * _entropy(both[player] / p)
    return information


def _entropy(p: float) -> float:
    return -sum(it * math.log(it) for it in (p, 1 - p) if it > 0)


def _hinder(them: Candidates) -> Option:
    if not them.memory.hiding:
        ranked = them.ranked(them.threat.__getitem__)
        return them.option(ranked, lambda player: WORTH_A_SHOT if them.threat[player] >= LIKELY else ROUTINE)
    stopped = them.chance(lambda role: traits.worth(role) * role.may_be_seen_visiting)
    # To hinder the victim would be wasted, or would even save them.
    ranked = them.ranked(stopped.__getitem__, without=[them.victim])
    return them.option(ranked, lambda player: max(ROUTINE, stopped[player]))


def _mislead(them: Candidates) -> Option:
    """It goes where a detective would."""
    public = them.memory.public.p
    ranked = them.ranked(lambda player: _entropy(public[player]), without=[them.victim, *them.memory.lovers])
    return them.option(ranked, them.once_informed)


def _conceal(them: Candidates) -> Option:
    memory = them.memory
    ranked = sorted(_victims(them), key=lambda player: player != them.victim)
    is_public = {*memory.claims, *memory.confirmed}
    return them.option(ranked, lambda player: ROUTINE if player in is_public else WORTH_A_SHOT)


def _link(them: Candidates) -> Option:
    """It ties those whom its side can best spare. It does not wait, as it might not live to."""
    return them.option(them.ranked(them.threat.__getitem__), lambda _: WORTH_A_SHOT)


def _redirect(them: Candidates) -> Option:
    if them.memory.hiding:
        return _turn_on_the_town(them)
    suspects = them.ranked(them.threat.__getitem__, without=them.memory.lovers)
    if them.action.ordered:  # one suspect's attack is turned on another
        return them.option(suspects, them.once_informed)
    # The attack on the likeliest victim reaches a suspect instead.
    saved = them.ranked(them.at_risk)[:1]
    return them.option([*saved, *(player for player in suspects if player not in saved)], them.if_valued)


def _turn_on_the_town(them: Candidates) -> Option:
    """The town's best power is wasted on a nobody, or if it kills, is turned on the next best."""
    turned = them.ranked(them.worth.__getitem__, [them.victim])[:1]
    onto = them.ranked(them.loss.__getitem__, [them.victim, *turned, *them.memory.lovers])
    kills = them.chance(lambda role: role.has(Purpose.HARM))
    if not any(kills[player] > LIKELY for player in turned):
        onto.sort(key=lambda player: them.worth[player] + them.threat[player])
    return them.option([*turned, *onto], them.if_valued)


_BY_PURPOSE: dict[Purpose, Callable[[Candidates], Option]] = {
    Purpose.HARM: _harm,
    Purpose.PROTECT: _protect,
    Purpose.LEARN: _learn,
    Purpose.HINDER: _hinder,
    Purpose.MISLEAD: _mislead,
    Purpose.CONCEAL: _conceal,
    Purpose.LINK: _link,
    Purpose.REDIRECT: _redirect,
}
