"""Turns the untidy log of a Mafia experiment into a transcript that follows the rules."""

from collections.abc import Collection, Mapping

from games.engine.events import ABANDONED, AnyEvent, End, Out, Phase, Say, Vote
from games.engine.text import clean_line
from games.engine.transcript import Transcript


class Recording:
    """Takes rows in time order. It drops repeated announcements, and moves by or against those out."""

    def __init__(self, source: str, roles: Mapping[str, str], agents: Collection[str] = ()) -> None:
        self._source = source
        self._roles = dict(sorted(roles.items()))  # a log's own order can put the mafia first
        self._agents = tuple(sorted(agents))
        self._alive = list(self._roles)
        self._phase: str | None = None
        self._events: list[AnyEvent] = []

    def phase(self, t: float, phase: str) -> None:
        if phase != self._phase:
            self._phase = phase
            self._events.append(Phase(t=t, phase=phase))

    def out(self, t: float, player: str) -> None:
        if player in self._alive:
            self._alive.remove(player)
            night = self._phase == "night"
            self._events.append(
                Out(t=t, player=player, by="night" if night else "vote", role=self._roles[player])
            )

    def say(self, t: float, player: str, text: str) -> None:
        if player in self._alive:
            self._events.append(Say(t=t, player=player, text=clean_line(text), audience=self._heard(player)))

    def vote(self, t: float, player: str, target: str) -> None:
        if player in self._alive and target in self._alive:
            self._events.append(Vote(t=t, player=player, target=target, audience=self._heard(player)))

    def finish(self, winner: str | None) -> Transcript:
        if isinstance(self._events[-1], Phase):  # the servers open one more phase as the game ends
            self._events.pop()
        return Transcript(
            game="mafia",
            players=tuple(self._roles),
            deceivers=list(self._roles.values()).count("mafioso"),
            source=self._source,
            agents=self._agents,
            roles=self._roles,
            events=(*self._events, End(t=self._events[-1].t, winner=winner or ABANDONED)),
        )

    def _heard(self, player: str) -> tuple[str, ...] | None:
        if self._phase == "day":
            return None
        if self._roles[player] != "mafioso":  # sent just as night fell
            return (player,)
        return tuple(other for other in self._alive if self._roles[other] == "mafioso")
