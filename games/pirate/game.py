"""Pirate's rules."""

from collections import Counter
from collections.abc import Container
from random import Random
from typing import ClassVar

from msgspec.structs import replace

from ..engine.actions import Action
from ..engine.commands import Refused
from ..engine.events import ABANDONED, NOBODY, AnyEvent, End, Informer, Out, Role
from ..engine.game import Game
from ..engine.roles import RoleSpec
from .narration import PirateNarration
from .phases import TALK, VOTING
from .roles import PIRATE, ROLES, VILLAGER
from .settings import SETUPS, PirateSettings

COINS_A_VILLAGER = 12  # the paper paid 12 cents to each of three villagers, or 36 to the pirate
PIRATE_VOTES_FROM = 5  # a majority is nearly out of reach at a larger table, so the plurality decides
FEWEST_VILLAGERS = 2


class Pirate(Game):
    name = "pirate"
    sizes = range(4, 9)
    usual_size = 4
    takes_substitutes = False
    phases: ClassVar = {phase.id: phase for phase in (TALK, VOTING)}
    talk_phase = TALK.id
    all_roles = ROLES
    has_claims = False
    setups = SETUPS
    custom_setups = False
    settings_type = PirateSettings
    lobby_switches = ("informer",)
    lobby_choices: ClassVar = {}

    settings: PirateSettings

    @classmethod
    def role(cls, name: str) -> RoleSpec:
        if role := ROLES.get(name.strip().lower()):
            return role
        raise Refused("role_unknown", word=name, roles=tuple(role.title() for role in ROLES.values()))

    @property
    def narration(self) -> PirateNarration:
        return PirateNarration(self)

    @property
    def pirate(self) -> str:
        return next(player for player, role in self.roles.items() if role == PIRATE.id)

    @property
    def informer(self) -> str | None:
        return next((event.player for event in self.log if isinstance(event, Informer)), None)

    @property
    def pirate_votes(self) -> bool:
        return len(self.players) >= PIRATE_VOTES_FROM

    def deal(self, rng: Random, honest: Container[str] = ()) -> list[AnyEvent]:
        [pirate] = self._draw_deceivers(rng, honest)
        events: list[AnyEvent] = [
            Role(t=0, player=player, role=PIRATE.id if player == pirate else VILLAGER.id, audience=(player,))
            for player in self.players
        ]
        if self.settings.informer:
            informer = rng.choice([player for player in self.players if player != pirate])
            events.append(Informer(t=0, player=informer, audience=(pirate,)))
        return [*events, self._open(TALK, 0)]

    def _lineup(self) -> list[str]:
        return [PIRATE.id, *[VILLAGER.id] * (len(self.players) - 1)]

    def _deceivers(self) -> int:
        return 1

    def _actions(self, player: str) -> list[Action]:
        has_vote = self.pirate_votes or player != self.pirate
        return self._vote_actions(player) if self.phase_spec is VOTING and has_vote else []

    def _close_phase(self, t: float, rng: Random) -> list[AnyEvent]:
        if self.phase_spec is TALK:
            return [self._open(VOTING, t)]
        accused = self._plurality(rng) if self.pirate_votes else self._majority()
        if accused == self.pirate:
            return [self._end(VILLAGER.side.id, t, accused)]
        villagers_votes = [target for voter, target in self.votes.items() if voter != self.pirate]
        turned_in = self.informer in self.alive and self.informer not in villagers_votes
        return [self._end(NOBODY if turned_in else PIRATE.side.id, t, accused)]

    def _leave_alive(self, player: str, t: float, rng: Random) -> list[AnyEvent]:
        out = Out(t=t, player=player, by="left", role=self.roles[player])
        if player == self.pirate:
            return [out, self._end(VILLAGER.side.id, t, None)]
        if len(self._villagers()) - 1 < FEWEST_VILLAGERS:
            return [out, End(t=t, winner=ABANDONED, reason="too_few")]
        return [out]

    def _villagers(self) -> list[str]:
        return [player for player in self.alive if player != self.pirate]

    def _plurality(self, rng: Random) -> str | None:
        leaders = self._leaders(Counter(self.votes.values()))
        return rng.choice(leaders) if leaders else None

    def _majority(self) -> str | None:
        tally = Counter(self.votes.values())
        return next((player for player in self.alive if 2 * tally[player] > len(self._villagers())), None)

    def _end(self, winner: str, t: float, accused: str | None) -> End:
        """The winners share the treasure."""
        winners = [player for player in self.alive if self.role_of(player).side.id == winner]
        treasure = COINS_A_VILLAGER * len(self._villagers())
        payoffs = {player: treasure // len(winners) if player in winners else 0 for player in self.players}
        return replace(self._won(winner, winners, t), accused=accused, payoffs=payoffs)
