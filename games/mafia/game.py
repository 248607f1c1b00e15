"""The flow of a game of Mafia: the deal, each seat's actions, and how days and nights close."""

from collections import Counter
from collections.abc import Collection, Container, Iterable, Iterator, Sequence
from random import Random
from typing import ClassVar

from msgspec.structs import replace

from ..engine.actions import VOTE, Action, Purpose
from ..engine.events import ABANDONED, AnyEvent, End, Finding, Out, Phase, Reprompt, Use, Vote, Will
from ..engine.game import Game
from ..engine.phases import PhaseSpec
from ..engine.settings import Settings
from . import deaths, endings, night, setups
from .abilities import ABILITIES
from .claims import CLAIMABLE_RESULTS
from .dealing import opening_events
from .narration import MafiaNarration
from .phases import DAY, NIGHT
from .roles import MAFIA_KILL, ROLES, MafiaRole, Power, read_role
from .settings import MafiaSettings
from .situation import Situation, Visit

NIGHT_FIRST_FROM = 7  # at a smaller table nobody should be out before speaking
IDLE_PHASES_TO_ABANDON = 6  # three rounds in which nobody kills and nobody votes
STALEMATE_PHASES = 60  # with nobody eliminated, however busy the players are
RUNOFF_SHARE = 5  # a second vote gets a fifth of a day
SHORTEST_RUNOFF = 20


class Mafia(Game):
    name = "mafia"
    sizes = range(setups.FEWEST_PLAYERS, setups.MOST_PLAYERS + 1)
    usual_size = 7
    takes_substitutes = True
    phases: ClassVar = {phase.id: phase for phase in (NIGHT, DAY)}
    talk_phase = DAY.id
    all_roles = ROLES
    has_claims = True
    claimable_results = CLAIMABLE_RESULTS
    setups = setups.NAMES
    custom_setups = True
    settings_type = MafiaSettings
    lobby_switches = ("majority", "abstain", "hide_roles", "wills")
    lobby_choices: ClassVar = {"tie": ("random", "nobody", "revote"), "opening": (None, DAY.id, NIGHT.id)}

    settings: MafiaSettings

    def __init__(self, players: Sequence[str], settings: Settings, log: Iterable[AnyEvent] = ()) -> None:
        self._phases_since_elimination = 0
        self._idle_phases = 0
        super().__init__(players, settings, log)

    @classmethod
    def role(cls, name: str) -> MafiaRole:
        return read_role(name)

    def role_of(self, player: str) -> MafiaRole:
        return read_role(self.roles[player])

    @property
    def narration(self) -> MafiaNarration:
        return MafiaNarration(self)

    def apply(self, event: AnyEvent) -> None:
        super().apply(event)
        if isinstance(event, Phase) and self.phase_number == 1:
            self._keep_to_the_deal()
        if isinstance(event, Vote):
            if event.ability is None or (event.target and ABILITIES[event.ability].purpose is Purpose.HARM):
                self._idle_phases = 0
        elif isinstance(event, Phase) and not event.runoff:
            self._phases_since_elimination += 1
            self._idle_phases += 1
        elif isinstance(event, Out) and event.by != "left":
            self._phases_since_elimination = self._idle_phases = 0

    # The deal

    def _lineup(self) -> list[str] | None:
        return setups.lineup(self.settings.setup, len(self.players))

    def _deceivers(self) -> int:
        if self.lineup is None:
            return setups.usual_mafia(len(self.players))
        return sum(read_role(name).deceives for name in self.lineup)

    def _keep_to_the_deal(self) -> None:
        """A named setup may have been rebalanced since a stored game was dealt."""
        if setups.NAMED.get(self.settings.setup) and len(self.roles) == len(self.players):
            self.lineup = setups.in_order(map(self.role_of, self.players))
            self.deceivers = self._deceivers()

    def deal(self, rng: Random, honest: Container[str] = ()) -> list[AnyEvent]:
        roles = list(map(read_role, self.lineup or setups.draw_chaos(len(self.players), rng)))
        rng.shuffle(roles)
        mafia = self._draw_deceivers(rng, honest)
        seats = [*mafia, *(player for player in self.players if player not in mafia)]
        dealt = dict(zip(seats, sorted(roles, key=lambda role: not role.deceives), strict=True))
        small = self.settings.solo or len(self.players) < NIGHT_FIRST_FROM
        usual = DAY if small else NIGHT
        first = self.phases[self.settings.opening or usual.id]
        return [
            *opening_events({player: dealt[player] for player in self.players}, rng),
            self._open(first, 0),
        ]

    # Actions

    def _actions(self, player: str) -> list[Action]:
        phase = self.phase_spec
        actions = self._vote_actions(player) if phase.vote_command else []
        for power in self._powers(player):
            if power.is_ready(phase, self.rounds[NIGHT.id]) and (action := self._action(player, power)):
                actions.append(action)
        return actions

    def _powers(self, player: str) -> tuple[Power, ...]:
        """When the mafia's killers are gone, the first of the rest gives up their own ability to kill."""
        role = self.role_of(player)
        if not role.deceives or MAFIA_KILL in role.powers:
            return role.powers
        mafia = {other: self.role_of(other) for other in self.living_deceivers()}
        if any(MAFIA_KILL in theirs.powers for theirs in mafia.values()):
            return role.powers
        heir = min(mafia, key=lambda other: mafia[other].unknown_to_mafia)
        return (MAFIA_KILL,) if player == heir else role.powers

    def _action(self, player: str, power: Power) -> Action | None:
        ability, role = power.ability, self.role_of(player)
        used = self.uses.get((player, ability.id), ())
        uses_left = power.uses_left(used)
        if uses_left == 0 or (not ability.standing and (player, ability.id) in self.used_this_phase):
            return None
        targets = tuple(
            other
            for other in self.alive
            if (ability.may_target_self if other == player else not role.knows(self.role_of(other)))
        )
        if len(targets) < ability.target_count:
            return None
        chosen = self._chosen(player, ability.id)
        if ability.standing and used and set(used[-1].targets) <= set(targets):
            chosen = used[-1].targets
        return Action(
            ability.id,
            ability.purpose,
            targets,
            target_count=ability.target_count,
            ordered=ability.ordered,
            instant=ability.step is None,
            withdrawable=ability.step is not None or ability.standing,
            shared=ability.mafia_kill and role.deceives,
            uses_left=uses_left,
            chosen=chosen,
        )

    def _choice_audience(self, player: str) -> tuple[str, ...]:
        return self.team(player) if self.role_of(player).knows_team else (player,)

    def _after_vote(self, vote: Vote, rng: Random) -> list[AnyEvent]:
        if not self._majority_ends_phase():
            return []
        return self._by_majority(self.votes | {vote.player: vote.target}, vote.t, rng)

    def _after_use(self, use: Use, rng: Random) -> list[AnyEvent]:
        table = self._situation(use.t)
        outs = [
            Out(
                t=use.t,
                player=effect.player,
                by="day" if self.phase_spec is DAY else "night",
                cause=use.ability,
            )
            for effect in ABILITIES[use.ability].on_use(use, table)
        ]
        return self._put_out_in_mid_phase(outs, table.after([use]), rng, [use]) if outs else []

    def _leave_alive(self, player: str, t: float, rng: Random) -> list[AnyEvent]:
        return self._put_out_in_mid_phase([Out(t=t, player=player, by="left")], self._situation(t), rng)

    def _put_out_in_mid_phase(
        self, outs: Sequence[Out], table: Situation, rng: Random, earlier: Sequence[AnyEvent] = ()
    ) -> list[AnyEvent]:
        """With fewer players a majority may now stand, and secret choices may have become void."""
        events = self._put_out(outs, table, rng)
        if _is_over(events):
            return events
        after = self._after([*earlier, *events])
        if self._majority_ends_phase() and (closing := after._by_majority(after.votes, table.t, rng)):
            return [*events, *closing]
        asked_again = (
            player
            for player in after.alive
            if (self.phase_spec is NIGHT and after._powers(player) != self._powers(player))
            or self._secret_choices(player) - after._secret_choices(player)
        )
        return [*events, *(Reprompt(t=table.t, player=player, audience=(player,)) for player in asked_again)]

    def _secret_choices(self, player: str) -> set[str]:
        """The abilities for which `player` has a target, a hunter's aim among them."""
        return {action.ability for action in self.actions(player) if action.chosen and action.ability != VOTE}

    # Days

    def _close_phase(self, t: float, rng: Random) -> list[AnyEvent]:
        return self._close_night(t, rng) if self.phase_spec is NIGHT else self._close_day(t, rng)

    def _close_day(self, t: float, rng: Random) -> list[AnyEvent]:
        tally: Counter[str | None] = Counter()
        for voter, target in self.votes.items():
            tally[target] += self.role_of(voter).votes
        abstained = tally.pop(None, 0) if self.settings.abstain else 0
        leaders = self._leaders(tally)
        tied = len(leaders) > 1
        if not leaders or abstained >= tally[leaders[0]]:
            return [self._after_no_elimination(NIGHT, t)]
        if not tied or self.settings.tie == "random":
            return self._vote_out(rng.choice(leaders), tied, t, rng)
        if self.settings.tie == "revote" and not self.runoff:
            seconds = max(SHORTEST_RUNOFF, self.seconds(DAY.id) // RUNOFF_SHARE)
            return [Phase(t=t, phase=DAY.id, ends=round(t + seconds, 3), runoff=tuple(leaders))]
        return [self._after_no_elimination(NIGHT, t)]

    def _majority_ends_phase(self) -> bool:
        return self.settings.majority and self.phase_spec.majority_may_end

    def _by_majority(self, votes: dict[str, str | None], t: float, rng: Random) -> list[AnyEvent]:
        """A majority is of heads, so that it cannot give a mayor away."""
        for target, behind in Counter(votes.values()).items():
            if target is not None and 2 * behind > len(self.alive):
                return self._vote_out(target, False, t, rng)
        return []

    def _vote_out(self, player: str, tied: bool, t: float, rng: Random) -> list[AnyEvent]:
        events = self._put_out([Out(t=t, player=player, by="vote", tied=tied)], self._situation(t), rng)
        return events if _is_over(events) else [*events, self._open(NIGHT, t)]

    # Nights

    def _close_night(self, t: float, rng: Random) -> list[AnyEvent]:
        table = self._situation(t)
        dead, concealed, private = night.resolve(self._visits(rng), table)
        outs = [Out(t=t, player=player, by="night") for player in self.alive if player in dead]
        events = self._put_out(outs, table, rng, private, concealed)
        if _is_over(events):
            return events
        return [*events, self._open(DAY, t) if dead else self._after_no_elimination(DAY, t)]

    def _visits(self, rng: Random) -> list[Visit]:
        """The mafia kill once. The first who chose the victim goes, a special kill before a plain one."""
        visits: list[Visit] = []
        plots: list[Visit] = []
        for player in self.alive:
            for action in self.actions(player):
                if action.chosen and not action.instant:
                    visits.append(Visit(player, ABILITIES[action.ability], action.chosen, action.chosen))
                    plots += visits[-1:] if action.shared else []
        if not plots:
            return visits
        victim = rng.choice(self._leaders(Counter(visit.target for visit in plots)))
        willing = [visit for visit in plots if visit.target == victim]
        killer = min(willing, key=lambda visit: visit.ability is MAFIA_KILL.ability)
        return [visit for visit in visits if visit is killer or visit not in plots]

    # Going out

    def _situation(self, t: float) -> Situation:
        roles = {player: self.role_of(player) for player in self.players}
        return Situation(t, roles, tuple(self.alive), tuple(self.outs), tuple(self.findings), self.uses)

    def _put_out(
        self,
        first: Sequence[Out],
        table: Situation,
        rng: Random,
        private: Sequence[Finding | Use] = (),
        concealed: Collection[str] = (),
    ) -> list[AnyEvent]:
        """These exits and those that they cause; then the ending, or what the living are told in private."""
        table = table.after(private)
        outs, findings = deaths.follow(first, table, rng)
        table = table.after([*outs, *findings])
        announced = list(self._announce(outs, concealed))
        if outcome := endings.outcome(table):
            return [*announced, self._won(outcome.winner, outcome.winners, table.t)]
        return [*announced, *(event for event in (*private, *findings) if event.player in table.alive)]

    def _announce(self, outs: Sequence[Out], concealed: Collection[str]) -> Iterator[AnyEvent]:
        """A cause, or the order of a night's deaths, could give away a role that is not announced."""
        tells_causes = not self.settings.hide_roles and not concealed
        if all(out.by == "night" for out in outs):
            outs = sorted(outs, key=lambda out: self.players.index(out.player))
        for out in outs:
            player = out.player
            role = None if self.settings.hide_roles or player in concealed else self.roles[player]
            yield replace(out, role=role, cause=out.cause if tells_causes else None)
            is_read = out.by != "left" and player not in self.muted and player not in concealed
            if is_read and player in self.wills:
                yield Will(t=out.t, player=player, text=self.wills[player])

    def _after_no_elimination(self, following: PhaseSpec, t: float) -> AnyEvent:
        if self._idle_phases >= IDLE_PHASES_TO_ABANDON:
            return End(t=t, winner=ABANDONED, reason="idle")
        if self._phases_since_elimination >= STALEMATE_PHASES:
            return End(t=t, winner=ABANDONED, reason="stalemate")
        return self._open(following, t)


def _is_over(events: Sequence[AnyEvent]) -> bool:
    return any(isinstance(event, End) for event in events)
