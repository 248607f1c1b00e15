"""Scripted games in which a person types to agents."""

import tomllib
from collections.abc import Collection
from functools import cache
from pathlib import Path
from random import Random

import msgspec

from games.engine.actions import VOTE
from games.engine.commands import Choose, Command, Expire, Speak
from games.engine.events import Phase, Role, Say
from games.engine.game import Game
from games.mafia import Mafia, MafiaSettings
from games.mafia.dealing import opening_events
from games.pirate import Pirate, PirateSettings
from games.seats import AgentRunner

from ...agents import make_agent

PERSON, AGENT = "Sam", "Abel"
STEP_SECONDS = 4
ANSWER_SECONDS = 10


class Script(msgspec.Struct, frozen=True):
    game: str
    roles: dict[str, str]
    steps: list[str]
    facts: dict[str, list[str]] = {}


@cache
def scripts() -> dict[str, Script]:
    data = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    return msgspec.convert(data, dict[str, Script])


class Scene:
    """A script played to its last step. From there the seats of `agents` play by themselves."""

    def __init__(self, script: Script, agents: Collection[str], seed: int, weights: Path) -> None:
        self.game = _dealt(script)
        self.now = 0.0
        self._rng = Random(seed)
        for step in script.steps:
            self.now = (self.game.deadline or 0) if step == "end" else self.now + STEP_SECONDS
            self._do(self._command(step))
        self._runner = AgentRunner({it: make_agent(it, seed, weights=weights) for it in agents})

    def ask(self, text: str) -> list[Say]:
        """Types a line, and gives the replies to it. At night, that is whatever an agent says next."""
        self.now += 1
        self._do(Speak(PERSON, text))
        asked = self.game.lines[-1]
        return [it for it in self.wait(ANSWER_SECONDS) if it.audience or it.reply_to == asked.id]

    def wait(self, seconds: float) -> list[Say]:
        """What the agents say in that time, or until the phase is about to end."""
        until, start = min(self.now + seconds, (self.game.deadline or 0) - 0.01), len(self.game.log)
        while (up := self._runner.next_up(self.game, self.now)) and up[0] <= until:
            self.now, players = up
            for move in self._runner.moves(self.game, players, self.now):
                self._do(move)
        self.now = until
        return [event for event in self.game.log[start:] if isinstance(event, Say)]

    def end_phase(self) -> None:
        self.now = self.game.deadline or 0
        self._do(Expire(self.game.phase_number))

    def _command(self, step: str) -> Command:
        if step == "end":
            return Expire(self.game.phase_number)
        if "|" not in step:
            player, ability, target = step.split()
            return Choose(player, VOTE if ability == "votes" else ability, (target,))
        head, text = step.split("|")
        player, act, aim = (*head.replace(":", "").split(), "", "")[:3]
        return Speak(player, text.strip(), act or None, aim or None)

    def _do(self, command: Command) -> None:
        for event in self.game.decide(command, round(self.now, 3), self._rng):
            self.game.apply(event)


def _dealt(script: Script) -> Game:
    players = list(script.roles)
    if script.game == Pirate.name:
        cards = [Role(t=0, player=it, role=role, audience=(it,)) for it, role in script.roles.items()]
        return Pirate(players, PirateSettings(solo=True), [*cards, _opening(Pirate)])
    roles = {player: Mafia.role(role) for player, role in script.roles.items()}
    settings = MafiaSettings(setup=", ".join(script.roles.values()), solo=True, opening="day")
    return Mafia(players, settings, [*opening_events(roles, Random(0)), _opening(Mafia)])


def _opening(rules: type[Game]) -> Phase:
    return Phase(t=0, phase=rules.talk_phase, ends=rules.phase_seconds()[rules.talk_phase])
