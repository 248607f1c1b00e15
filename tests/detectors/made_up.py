"""Made-up games with talk, played by the real rules."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random

from msgspec.structs import replace

from games.aliases import ALIASES
from games.catalog import GAMES
from games.engine.commands import Choose, Speak
from games.engine.events import Out, Phase, Say, Vote
from games.engine.transcript import Transcript
from games.simulation import play_out

SENTENCES = (
    "hello all",
    "I think {} is mafia",
    "why so quiet, {}?",
    "lets vote {} out",
    "{} seems fine to me",
    "I am innocent, honest",
    "agreed, {} has been odd since this morning",
)


@dataclass
class Talker:
    rng: Random
    lines: int  # in each phase that it may speak in
    _turns: Counter = field(default_factory=Counter)  # by the start of the phase

    def due(self, turn):
        return turn.began if self._talking(turn) or self._choices(turn) else None

    def act(self, turn):
        if not self._talking(turn):
            action = self._choices(turn)[0]
            return [
                Choose(
                    turn.player, action.ability, tuple(self.rng.sample(action.targets, action.target_count))
                )
            ]
        self._turns[turn.began] += 1
        text = self.rng.choice(SENTENCES).format(
            self.rng.choice(turn.actions[0].targets if turn.actions else turn.view.players)
        )
        return [Speak(turn.player, text)] if self.rng.random() < 0.8 else []

    def _choices(self, turn):
        return [action for action in turn.open_actions if not action.instant]

    def _talking(self, turn):
        return turn.may_speak and self._turns[turn.began] < self.lines


def played(game="mafia", size=7, seed=0, lines=1, **settings):
    """A full record. Nobody is listed as an agent, so every honest vote is scored."""
    rng = Random(seed)
    players = rng.sample(ALIASES, size)
    table = play_out(
        GAMES[game](players, GAMES[game].settings_type(**settings)),
        {name: Talker(rng, lines) for name in players},
        rng,
    )
    return replace(table.record(), source="simulation")


def scripted(*steps, players="Ana Bo Cy Di Ed Flo Gus", deceivers=2, viewer=None, game="mafia"):
    """Steps such as "day", "Bo: hello", "Bo > Cy", "Bo >" and "out Cy vote mafioso"."""
    events = []
    for t, step in enumerate(steps):
        words = [*step.split(), None]
        if ": " in step:
            events.append(Say(t=t, player=words[0][:-1], text=step.partition(": ")[2]))
        elif words[1] == ">":
            events.append(Vote(t=t, player=words[0], target=words[2]))
        elif words[0] == "out":
            events.append(Out(t=t, player=words[1], by=words[2], role=words[3]))
        else:
            events.append(Phase(t=t, phase=step))
    return Transcript(
        game=game, players=tuple(players.split()), deceivers=deceivers, viewer=viewer, events=tuple(events)
    )
