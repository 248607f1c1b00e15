"""Mafia as Ibraheem, Zhou and DeNero (2022) ran it: two roles, secret nights, public days."""

from collections.abc import Container
from random import Random
from typing import ClassVar

from .commands import Move
from .events import ABANDONED, AnyEvent, End, Out, Phase, Role
from .rules import Game

LARGEST_TABLE_FOR = {1: 6, 2: 11, 3: 16, 4: 20}  # mafia: players
NIGHT_FIRST_FROM = 7  # at a smaller table nobody should be out before speaking
IDLE_PHASES_TO_ABANDON = 6  # three rounds


class Mafia(Game):
    name = "mafia"
    sizes = range(4, 21)
    usual_size = 7
    default_seconds: ClassVar = {"night": 60, "day": 150}
    talk_phase = "day"

    @classmethod
    def deceivers_among(cls, size: int) -> int:
        return next(mafia for mafia, largest in LARGEST_TABLE_FOR.items() if size <= largest)

    def deal(self, rng: Random, honest: Container[str] = ()) -> list[AnyEvent]:
        team = self._draw_deceivers(rng, honest)
        cards = [
            Role(t=0, player=player, role="mafioso", audience=team)
            if player in team
            else Role(t=0, player=player, role="bystander", audience=(player,))
            for player in self.players
        ]
        day_first = self.settings.day_first or len(self.players) < NIGHT_FIRST_FROM
        return [*cards, self._open("day" if day_first else "night", 0)]

    def targets(self, player: str) -> list[str]:
        if not self.may_speak(player):
            return []
        spared = self.living_deceivers() if self.phase == "night" else (player,)
        return [other for other in self.alive if other not in spared]

    def may_speak(self, player: str) -> bool:
        awake = self.phase == "day" or self.roles[player] == "mafioso"
        return awake and not self.end and player in self.alive

    def _audience(self, move: Move) -> tuple[str, ...] | None:
        return self.living_deceivers() if self.phase == "night" else None

    def _resolve(self, t: float, rng: Random) -> list[AnyEvent]:
        night = self.phase == "night"
        following = self._open("day" if night else "night", t)
        if (chosen := self._plurality(rng)) is not None:
            out = self._out(chosen, "night" if night else "vote", t)
            return [out, *(self._ending_without(chosen, t) or [following])]
        if self._idle_phases() >= IDLE_PHASES_TO_ABANDON:
            return [End(t=t, winner=ABANDONED, reason="idle")]
        return [following]

    def _ending_without(self, player: str, t: float) -> list[AnyEvent]:
        mafia = len(set(self.living_deceivers()) - {player})
        bystanders = len(self.alive) - 1 - mafia
        if 0 < mafia < bystanders:
            return []
        return [End(t=t, winner="mafia" if mafia else "bystanders", guess_until=self._guess_until(t))]

    def _idle_phases(self) -> int:
        phases = 0
        for event in reversed(self.log):
            if isinstance(event, Out) and event.by != "left":
                break
            phases += isinstance(event, Phase)
        return phases
