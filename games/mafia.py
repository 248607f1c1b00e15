"""Mafia. By default as Ibraheem, Zhou and DeNero (2022) ran it: two roles, secret nights, public days."""

from collections import Counter
from collections.abc import Collection, Container
from random import Random
from typing import ClassVar

from . import night, setups
from .commands import Cast, Move
from .events import ABANDONED, AnyEvent, End, Out, Phase, Reprompt, Role, Vote
from .roles import ROLES, SIDES, Ability, deceives
from .rules import Game

NIGHT_FIRST_FROM = 7  # at a smaller table nobody should be out before speaking
IDLE_PHASES_TO_ABANDON = 6  # three rounds in which nobody kills and nobody votes
STALEMATE_PHASES = 60  # with nobody eliminated, however busy the players are
RUNOFF_SHARE = 5  # a second vote gets a fifth of a day
SHORTEST_RUNOFF = 20


class Mafia(Game):
    name = "mafia"
    sizes = range(4, setups.MOST_PLAYERS + 1)
    usual_size = 7
    default_seconds: ClassVar = {"night": 60, "day": 150}
    talk_phase = "day"

    def _lineup(self) -> list[str] | None:
        return setups.lineup(self.settings.setup, len(self.players))

    def _deceivers(self) -> int:
        return sum(map(deceives, self.lineup)) if self.lineup else setups.usual_mafia(len(self.players))

    def deal(self, rng: Random, honest: Container[str] = ()) -> list[AnyEvent]:
        roles = list(self.lineup or setups.draw_chaos(len(self.players), rng))
        rng.shuffle(roles)
        mafia = self._draw_deceivers(rng, honest)
        seats = [*mafia, *(player for player in self.players if player not in mafia)]
        dealt = dict(zip(seats, sorted(roles, key=lambda role: not deceives(role)), strict=True))
        cards = [
            Role(t=0, player=player, role=dealt[player], audience=_team(player, dealt, self.players))
            for player in self.players
        ]
        small = self.settings.solo or len(self.players) < NIGHT_FIRST_FROM
        return [*cards, self._open(self.settings.opening or ("day" if small else "night"), 0)]

    def team(self, player: str) -> tuple[str, ...]:
        return _team(player, self.roles, self.alive)

    def ability(self, player: str) -> Ability | None:
        """When the mafia's killers are gone, the first of the rest gives up their own ability to kill."""
        if self.phase != "night":
            return None
        mafia = self.living_deceivers()
        if mafia[:1] == (player,) and all(ROLES[self.roles[other]].ability != "kill" for other in mafia):
            return "kill"
        return ROLES[self.roles[player]].ability

    def targets(self, player: str) -> list[str]:
        if self.end or player not in self.alive:
            return []
        if self.phase == "day":
            return [other for other in self.alive if other != player and other in (self.runoff or self.alive)]
        team = self.team(player)
        return [other for other in self.alive if other not in team] if self.ability(player) else []

    def may_speak(self, player: str) -> bool:
        awake = self.phase == "day" or ROLES[self.roles[player]].team is not None
        return awake and not self.end and player in self.alive

    def _audience(self, move: Move) -> tuple[str, ...] | None:
        return self.team(move.player) if self.phase == "night" else None

    def _after_vote(self, move: Cast, t: float) -> list[AnyEvent]:
        return self._by_majority(self.votes | {move.player: move.target}, t)

    def _after_leaving(self, t: float, before: Game) -> list[AnyEvent]:
        """A choice counts only for the ability that it was made with. Whoever lost theirs is asked again."""
        if self.phase == "day":
            return self._by_majority(self.votes, t)
        return [
            Reprompt(t=t, player=player, audience=(player,))
            for player in self.alive
            if self.ability(player) != before.ability(player)
            or (player in before.votes and player not in self.votes)
        ]

    def _by_majority(self, votes: dict[str, str | None], t: float) -> list[AnyEvent]:
        """A majority is of heads, so that it cannot give a mayor away."""
        if self.settings.majority and self.phase == "day":
            for target, behind in Counter(votes.values()).items():
                if target is not None and 2 * behind > len(self.alive):
                    return self._vote_out(target, False, t)
        return []

    def _resolve(self, t: float, rng: Random) -> list[AnyEvent]:
        return self._dawn(t, rng) if self.phase == "night" else self._dusk(t, rng)

    def _dusk(self, t: float, rng: Random) -> list[AnyEvent]:
        tally: Counter[str | None] = Counter()
        for voter, target in self.votes.items():
            tally[target] += ROLES[self.roles[voter]].votes
        abstained = tally.pop(None, 0) if self.settings.abstain else 0
        leaders = self._leaders(tally)
        tied = len(leaders) > 1
        if not leaders or abstained >= tally[leaders[0]]:
            return self._quiet("night", t)
        if not tied or self.settings.tie == "random":
            return self._vote_out(rng.choice(leaders), tied, t)
        if self.settings.tie == "revote" and not self.runoff:
            seconds = max(SHORTEST_RUNOFF, self.seconds("day") // RUNOFF_SHARE)
            return [Phase(t=t, phase="day", ends=round(t + seconds, 3), runoff=tuple(leaders))]
        return self._quiet("night", t)

    def _vote_out(self, player: str, tied: bool, t: float) -> list[AnyEvent]:
        out = self._put_out(player, "vote", t, tied)
        if SIDES[self.roles[player]] == "jester":
            return [*out, self._won("jester", t)]
        return [*out, *(self._ending_without({player}, t) or [self._open("night", t)])]

    def _dawn(self, t: float, rng: Random) -> list[AnyEvent]:
        chosen = [
            night.Visit(player, ability, target)
            for player in self.alive
            if (ability := self.ability(player)) and (target := self.votes.get(player))
        ]
        # The mafia kill once. The first of those who chose the victim goes, and can be seen.
        plots = [visit for visit in chosen if visit.ability == "kill" and deceives(self.roles[visit.player])]
        victim = rng.choice(self._leaders(Counter(visit.target for visit in plots))) if plots else None
        strike = next((visit for visit in plots if visit.target == victim), None)
        visits = [visit for visit in chosen if visit not in plots or visit == strike]
        dead, findings = night.resolve(
            visits, {player: ROLES[self.roles[player]] for player in self.alive}, t
        )
        if not dead:
            return [*findings, *self._quiet("day", t)]
        outs = [
            event for player in self.alive if player in dead for event in self._put_out(player, "night", t)
        ]
        return [*outs, *(self._ending_without(dead, t) or [*findings, self._open("day", t)])]

    def _quiet(self, following: str, t: float) -> list[AnyEvent]:
        """Close a phase that put nobody out."""
        phases, idle_phases, acted = 0, 0, False
        for event in reversed(self.log):
            if isinstance(event, Out) and event.by != "left":
                break
            if isinstance(event, Vote):
                acted |= event.ability is None or (event.ability == "kill" and bool(event.target))
            elif isinstance(event, Phase) and not event.runoff:
                phases += 1
                idle_phases += not acted
        if idle_phases >= IDLE_PHASES_TO_ABANDON:
            return [End(t=t, winner=ABANDONED, reason="idle")]
        if phases >= STALEMATE_PHASES:
            return [End(t=t, winner=ABANDONED, reason="stalemate")]
        return [self._open(following, t)]

    def _ending_without(self, gone: Collection[str], t: float) -> list[AnyEvent]:
        sides = Counter(SIDES[self.roles[player]] for player in self.alive if player not in gone)
        if sides["killer"]:
            return [self._won("killer", t)] if sides.total() <= 2 else []
        if not sides["mafia"]:
            return [self._won("bystanders" if sides["bystanders"] else "nobody", t)]
        return [self._won("mafia", t)] if 2 * sides["mafia"] >= sides.total() else []

    def _won(self, winner: str, t: float) -> End:
        return End(t=t, winner=winner, guess_until=self._guess_until(t))


def _team(player: str, roles: dict[str, str], among: Collection[str]) -> tuple[str, ...]:
    """Those of `among` who share the secrets of `player`, who is one of them."""
    team = ROLES[roles[player]].team
    return tuple(other for other in among if other == player or (team and ROLES[roles[other]].team == team))
