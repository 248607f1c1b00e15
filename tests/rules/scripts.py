"""Rule tests are short game scripts."""

from random import Random

from games.catalog import GAMES
from games.commands import Cast, Expire
from games.events import Finding, Phase, Role
from games.settings import Settings


class Script:
    """A game whose players are named after their roles, such as "mafioso doctor mason_1 mason_2"."""

    def __init__(self, players, kind="mafia", phase="night", seed=0, **settings):
        self.rng = Random(seed)
        names = players.split()
        roles = {name: name.rstrip("_0123456789").replace("_", " ") for name in names}
        cards = [Role(t=0, player=name, role=role, audience=(name,)) for name, role in roles.items()]
        self.game = GAMES[kind](names, Settings(**settings), [*cards, Phase(t=0, phase=phase, ends=60)])

    def do(self, command):
        events = self.game.decide(command, self.game.log[-1].t, self.rng)
        for event in events:
            self.game.apply(event)
        return events

    def votes(self, **choices):
        """Cast them, and close the phase."""
        for player, target in choices.items():
            self.do(Cast(player, target))
        self.do(Expire(self.game.phase_number))
        return self

    @property
    def out(self):
        return [player for player in self.game.players if player not in self.game.alive]

    @property
    def winner(self):
        return self.game.end and self.game.end.winner

    def finding(self, player):
        return next((e for e in self.game.log if isinstance(e, Finding) and e.player == player), None)
