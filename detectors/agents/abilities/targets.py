"""On whom an agent would use an ability, and how much it needs to. There is one function for each purpose."""

from collections.abc import Callable, Collection
from statistics import median
from typing import NamedTuple

from games.engine.actions import Action, Purpose
from games.mafia.abilities import ABILITIES
from games.mafia.roles import MafiaRole
from games.seats import Turn

from .. import beliefs
from ..memory import Memory
from ..opinions import Opinions
from ..roles import reasoning, traits

# A suspect's lead over the middle of the table, in log odds.
LIKELY = 1.3  # enough to block them, or to kill them with a shot to spare
SURE = 2.6  # enough to spend a limited shot on killing them
WORTH_A_SHOT = 1.0  # the need at which a limited use is spent
ROUTINE = 0.5  # the need of a use that is merely better than none


class Option(NamedTuple):
    action: Action
    targets: tuple[str, ...]
    need: float  # 0 if it is better to do nothing


class Candidates:
    """The players on whom an action can be used, and what the seat makes of each."""

    def __init__(
        self, opinions: Opinions, turn: Turn, action: Action, victim: str | None, avoid: Collection[str]
    ) -> None:
        self.memory = memory = opinions.memory
        self.action = action
        self.ability = ABILITIES[action.ability]
        self.victim = victim  # whom the seat's team means to kill
        self.leaning = opinions.leaning
        self.worth = {player: reasoning.worth(memory, player) for player in memory.others}
        self.whim = {player: memory.rng("night", turn.began, player).random() for player in memory.others}
        self._avoid = avoid

    def ranked(self, appeal: Callable[[str], float], without: Collection[str | None] = ()) -> list[str]:
        """The most appealing first."""
        players = [
            player for player in self.action.targets if player in self.leaning and player not in without
        ]
        return sorted(players, key=lambda player: (player not in self._avoid, appeal(player)), reverse=True)

    def option(self, ranked: list[str], need: Callable[[str], float]) -> Option:
        """The first of `ranked`, as many as the action takes."""
        if len(ranked) < self.action.target_count:
            return Option(self.action, (), 0)
        return Option(self.action, tuple(ranked[: self.action.target_count]), need(ranked[0]))

    def seems(self, player: str, fits: Callable[[MafiaRole], bool]) -> bool:
        """Whether `player` has, by a believable claim or by a result, a role that `fits`."""
        likely = reasoning.likely_role(self.memory, player)
        return likely is not None and likely[1] > 0.5 and fits(likely[0])

    def lead(self, player: str) -> float:
        return self.leaning[player] - median(self.leaning.values())

    def as_suspect(self, player: str) -> float:
        return self.leaning[player] + self.whim[player]

    def as_likely_victim(self, player: str) -> float:
        """How much the town would want to be at this player's door."""
        # Beyond some point, more trust does not make a player a likelier victim.
        return 2 * self.worth[player] - max(-2, self.leaning[player]) + self.whim[player]

    def once_informed(self, _: str) -> float:
        """The need of a use that is wasted on a blind guess."""
        return WORTH_A_SHOT if self.memory.history.days else ROUTINE

    def if_valued(self, player: str) -> float:
        """The need of a use that matters as much as its target does."""
        return max(ROUTINE, self.worth[player])


def option(
    opinions: Opinions, turn: Turn, action: Action, victim: str | None = None, avoid: Collection[str] = ()
) -> Option:
    """The best use of `action`. Those in `avoid` are chosen only for want of others."""
    return _BY_PURPOSE[action.purpose](Candidates(opinions, turn, action, victim, avoid))


def has_shots_to_spare(memory: Memory, shots: int) -> bool:
    """Whether so many could not all be used, one a round, before the mafia would have won."""
    margin = len(memory.history.alive) - 2 * memory.hidden_deceivers
    return shots >= (margin + 1) // 2


def suspects_our_team(memory: Memory, player: str) -> bool:
    today = memory.history.today
    hunted = (today.last_accused | today.votes).get(player)
    return hunted in memory.history.alive and hunted in (memory.me, *memory.team)


def _harm(them: Candidates) -> Option:
    memory = them.memory
    if memory.hiding:
        ranked = them.ranked(lambda player: _as_victim(them, player), without=memory.lovers)
        return them.option(ranked, lambda player: them.if_valued(player) + suspects_our_team(memory, player))
    ranked = them.ranked(them.leaning.__getitem__, without=memory.lovers)
    if them.ability.standing:  # it costs nothing until its holder dies
        return them.option(ranked, lambda _: WORTH_A_SHOT)

    def sureness(player: str) -> float:
        lead = them.lead(player) - beliefs.commitment(memory) * (player == memory.stance)
        return lead / SURE if lead >= LIKELY else 0

    return them.option(ranked, sureness)


def _as_victim(them: Candidates, player: str) -> float:
    memory, worth = them.memory, them.worth[player]
    if worth and player in memory.claims and _is_covered(them, player):
        worth = -worth
    is_armoured = them.seems(player, lambda role: role.armoured and role.armour_uses is None)
    futile = not them.ability.unblockable and (is_armoured or player in memory.survivors)
    # Those on the right track go first, and those under suspicion are more use alive.
    suspected = list(memory.history.today.votes.values()).count(player)
    # A lone person gets a second day.
    spared = memory.is_lone_person(player) and len(memory.history.days) < 2
    appeal = 2 * worth + suspects_our_team(memory, player) - 0.4 * suspected + 1.5 * them.whim[player]
    return appeal - 7 * futile - 20 * spared


def _is_covered(them: Candidates, claimant: str) -> bool:
    """Whether someone is likely to be at the claimant's door who could stop this attack, or see it."""
    memory, attack = them.memory, them.ability
    can_be_saved = not (attack.unblockable or them.seems(claimant, lambda role: role.macho))
    return any(
        (can_be_saved and power.ability.purpose is Purpose.PROTECT)
        or (not attack.unseen and traits.sees_visitors(power.ability))
        for role in memory.in_play.remaining
        if role.honest and role.id != memory.claims[claimant]
        for power in role.powers
    )


def _protect(them: Candidates) -> Option:
    lovers = them.memory.lovers
    past_help = [player for player in them.leaning if them.seems(player, lambda it: it.macho or it.armoured)]
    ranked = them.ranked(lambda player: them.as_likely_victim(player) + 2 * (player in lovers), past_help)
    return them.option(ranked, them.if_valued)


def _learn(them: Candidates) -> Option:
    memory = them.memory
    if traits.sees_visitors(them.ability):
        return them.option(them.ranked(them.as_likely_victim), them.if_valued)
    # A role stays as it was, but whom a player visits may differ each night.
    settled = {it.target for it in memory.findings if it.guilty is not None or it.result or it.seen}
    settled.update(memory.confirmed)

    def appeal(player: str) -> float:
        # A liar seeks the town's powers, which a suspect is no likelier to have.
        interest = them.whim[player] if memory.lies else them.as_suspect(player)
        return interest - them.worth[player] - 100 * (player in settled)

    ranked = them.ranked(appeal, without=[them.victim])
    return them.option(ranked, lambda player: ROUTINE if player in settled else them.once_informed(player))


def _hinder(them: Candidates) -> Option:
    if not them.memory.hiding:
        ranked = them.ranked(them.as_suspect)
        return them.option(ranked, lambda player: WORTH_A_SHOT if them.lead(player) >= LIKELY else ROUTINE)

    def threat(player: str) -> float:
        is_idle = them.seems(player, lambda role: not role.may_be_seen_visiting)
        return -1 if is_idle else them.worth[player]

    # To hinder the victim would be wasted, or would even save them.
    ranked = them.ranked(lambda player: 2 * threat(player) + them.whim[player], without=[them.victim])
    return them.option(ranked, lambda player: max(ROUTINE, threat(player)))


def _mislead(them: Candidates) -> Option:
    """It goes where a detective would."""
    ranked = them.ranked(
        lambda player: them.as_suspect(player) - them.worth[player],
        without=[them.victim, *them.memory.lovers],
    )
    return them.option(ranked, them.once_informed)


def _conceal(them: Candidates) -> Option:
    memory = them.memory
    ranked = them.ranked(
        lambda player: 100 * (player == them.victim) + _as_victim(them, player), memory.lovers
    )
    is_public = {*memory.claims, *memory.confirmed}
    return them.option(ranked, lambda player: ROUTINE if player in is_public else WORTH_A_SHOT)


def _link(them: Candidates) -> Option:
    """It ties those whom its side can best spare. It does not wait, as it might not live to."""
    return them.option(them.ranked(them.as_suspect), lambda _: WORTH_A_SHOT)


def _redirect(them: Candidates) -> Option:
    if them.memory.hiding:
        return _turn_on_the_town(them)
    suspects = them.ranked(them.as_suspect, without=them.memory.lovers)
    if them.action.ordered:  # one suspect's attack is turned on another
        return them.option(suspects, them.once_informed)
    # The attack on the likeliest victim reaches a suspect instead.
    saved = them.ranked(them.as_likely_victim)[:1]
    return them.option([*saved, *(player for player in suspects if player not in saved)], them.if_valued)


def _turn_on_the_town(them: Candidates) -> Option:
    """The town's best power is wasted on a nobody, or if it kills, is turned on the next best."""
    by_worth = them.ranked(lambda player: 2 * them.worth[player] + them.whim[player], [them.victim])
    turned = by_worth[:1]
    onto = [player for player in by_worth[1:] if player not in them.memory.lovers]
    if not any(them.seems(player, lambda role: role.has(Purpose.HARM)) for player in turned):
        onto.sort(key=lambda player: 2 * them.worth[player] + max(-1, them.leaning[player]))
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
