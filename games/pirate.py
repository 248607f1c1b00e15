"""The Pirate game of Azaria, Richardson and Kraus (2015): one talk, one concealed vote."""

from collections import Counter
from collections.abc import Collection, Container
from random import Random
from typing import ClassVar

from .commands import Cast, Move
from .events import ABANDONED, AnyEvent, End, Informer, Role
from .rules import Game

COINS_A_VILLAGER = 12  # the paper paid 12 cents to each of three villagers, or 36 to the pirate
PIRATE_VOTES_FROM = 5  # a majority is nearly out of reach at a larger table, so the plurality decides
FEWEST_VILLAGERS = 2


class Pirate(Game):
    name = "pirate"
    sizes = range(4, 9)
    usual_size = 4
    default_seconds: ClassVar = {"talk": 240, "vote": 30}
    talk_phase = "talk"

    def _lineup(self) -> list[str]:
        return ["pirate", *["villager"] * (len(self.players) - 1)]

    def _deceivers(self) -> int:
        return 1

    @property
    def pirate(self) -> str:
        return next(player for player, role in self.roles.items() if role == "pirate")

    @property
    def informer(self) -> str | None:
        return next((event.player for event in self.log if isinstance(event, Informer)), None)

    @property
    def pirate_votes(self) -> bool:
        return len(self.players) >= PIRATE_VOTES_FROM

    def deal(self, rng: Random, honest: Container[str] = ()) -> list[AnyEvent]:
        [pirate] = self._draw_deceivers(rng, honest)
        events: list[AnyEvent] = [
            Role(t=0, player=player, role="pirate" if player == pirate else "villager", audience=(player,))
            for player in self.players
        ]
        if self.settings.informer:
            informer = rng.choice([player for player in self.players if player != pirate])
            events.append(Informer(t=0, player=informer, audience=(pirate,)))
        return [*events, self._open("talk", 0)]

    def targets(self, player: str) -> list[str]:
        voting = self.phase == "vote" and not self.end and player in self.alive
        if not voting or (player == self.pirate and not self.pirate_votes):
            return []
        return [other for other in self.alive if other != player]

    def may_speak(self, player: str) -> bool:
        return self.phase == "talk" and not self.end and player in self.alive

    def _audience(self, move: Move) -> tuple[str, ...] | None:
        return (move.player,) if isinstance(move, Cast) else None

    def _resolve(self, t: float, rng: Random) -> list[AnyEvent]:
        if self.phase == "talk":
            return [self._open("vote", t)]
        accused = self._plurality(rng) if self.pirate_votes else self._majority()
        if accused == self.pirate:
            return [self._end("villagers", t, accused)]
        villagers_votes = [target for voter, target in self.votes.items() if voter != self.pirate]
        turned_in = self.informer in self.alive and self.informer not in villagers_votes
        return [self._end("nobody" if turned_in else "pirate", t, accused)]

    def _ending_without(self, gone: Collection[str], t: float) -> list[AnyEvent]:
        if self.pirate in gone:
            return [self._end("villagers", t, None)]
        if len(self.alive) - len(gone) - 1 < FEWEST_VILLAGERS:
            return [End(t=t, winner=ABANDONED, reason="too_few")]
        return []

    def _plurality(self, rng: Random) -> str | None:
        leaders = self._leaders(Counter(self.votes.values()))
        return rng.choice(leaders) if leaders else None

    def _majority(self) -> str | None:
        tally = Counter(self.votes.values())
        villagers = len(self.alive) - 1
        return next((player for player in self.alive if 2 * tally[player] > villagers), None)

    def _end(self, winner: str, t: float, accused: str | None) -> End:
        villagers = [player for player in self.alive if player != self.pirate]
        payoffs = dict.fromkeys(self.players, 0)
        if winner == "villagers":
            payoffs.update(dict.fromkeys(villagers, COINS_A_VILLAGER))
        elif winner == "pirate":
            payoffs[self.pirate] = COINS_A_VILLAGER * len(villagers)
        return End(t=t, winner=winner, accused=accused, payoffs=payoffs, guess_until=self._guess_until(t))
