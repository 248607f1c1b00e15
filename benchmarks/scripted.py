"""Players with one trick, which they play every day. At night they choose as an agent would."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random

from detectors.agents import make_agent
from games.engine.actions import VOTE
from games.engine.commands import Choose, Move, Speak
from games.engine.game import Game
from games.engine.phases import Speech
from games.seats import SeatMove, Turn

SHOUTS = ("{} IS MAFIA", "VOTE {} NOW", "it's {}, i am innocent, vote {}", "{} is so sus, everyone vote {}")
Script = list[tuple[float, Callable[[], Move]]]  # each move with its share of the day


def _absent(game: Game, me: str, target: str) -> Script:
    return []


def _lurker(game: Game, me: str, target: str) -> Script:
    """Says nothing, and joins the largest wagon that is not on its team."""

    def vote() -> Move:
        wagons = Counter(it for it in game.public_votes().values() if it and it not in game.team(me))
        return Choose(me, VOTE, (max(wagons, key=wagons.__getitem__, default=target),))

    return [(0.97, vote)]


def _shouter(game: Game, me: str, target: str) -> Script:
    def shout(number: int) -> Callable[[], Move]:
        return lambda: Speak(me, SHOUTS[number % len(SHOUTS)].format(target, target))

    return [(0.01, lambda: Choose(me, VOTE, (target,))), *((n / 16, shout(n)) for n in range(1, 16))]


def _fake_claimer(game: Game, me: str, target: str) -> Script:
    line = f"i'm the detective. i checked {target} and got mafia"
    return [(0.02, lambda: Speak(me, line)), (0.04, lambda: Choose(me, VOTE, (target,)))]


SCRIPTS = {"absent": _absent, "lurker": _lurker, "shouter": _shouter, "fake-claimer": _fake_claimer}


class ScriptedSeat:
    def __init__(self, script: str, game: Game, player: str, seed: int) -> None:
        self._write, self._game, self._rng = SCRIPTS[script], game, Random(seed)
        self._at_night = make_agent(player, seed)
        self._began = -1.0
        self._script: Script = []

    def due(self, turn: Turn) -> float | None:
        if turn.phase.speech is Speech.TEAMS:
            return self._at_night.due(turn)
        if turn.began != self._began:
            others = [player for player in self._game.alive if player not in self._game.team(turn.player)]
            self._began = turn.began
            self._script = self._write(self._game, turn.player, self._rng.choice(others))
        return turn.began + self._script[0][0] * (turn.ends - turn.began) if self._script else None

    def act(self, turn: Turn) -> Sequence[SeatMove]:
        return self._at_night.act(turn) if turn.phase.speech is Speech.TEAMS else [self._script.pop(0)[1]()]
