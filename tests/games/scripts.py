"""Rule tests are short game scripts."""

from random import Random

from games.catalog import GAMES
from games.engine.actions import VOTE
from games.engine.commands import Choose, Expire
from games.engine.events import Finding, Phase, Role
from games.mafia.dealing import opening_events

TOWN = "bystander_1 bystander_2 bystander_3 bystander_4"


class Script:
    """A game whose players are named after their roles, such as "mafioso doctor mason_1 mason_2".

    "vig=2_shot_vigilante" gives a player another name.
    """

    def __init__(self, players, kind="mafia", phase="night", seed=0, **settings):
        self.rng, rules = Random(seed), GAMES[kind]
        roles = {
            seat.partition("=")[0]: rules.role(seat.rpartition("=")[2].rstrip("_0123456789"))
            for seat in players.split()
        }
        cards = [Role(t=0, player=name, role=role.name, audience=(name,)) for name, role in roles.items()]
        cards = opening_events(roles, self.rng) if kind == "mafia" else cards
        log = [*cards, Phase(t=0, phase=phase, ends=60)]
        self.game = rules(list(roles), rules.settings_type(**settings), log)

    def do(self, command):
        events = self.game.decide(command, self.game.log[-1].t, self.rng)
        for event in events:
            self.game.apply(event)
        return events

    def choose(self, player, choice):
        """`choice` is its targets, as in "a b" or "protect: a". With no ability it is the first action."""
        ability, _, targets = (choice or "").rpartition(":")
        ability = ability or next(iter(self.abilities(player)), VOTE)
        return self.do(Choose(player, ability, tuple(targets.split())))

    def votes(self, **choices):
        """Make the choices, and close the phase."""
        for player, choice in choices.items():
            self.choose(player, choice)
        self.do(Expire(self.game.phase_number))
        return self

    def next_night(self, **choices):
        """A day with no vote, and then these choices."""
        return self.votes().votes(**choices)

    def abilities(self, player):
        return [action.ability for action in self.game.actions(player)]

    @property
    def out(self):
        return [player for player in self.game.players if player not in self.game.alive]

    @property
    def winner(self):
        return self.game.end and self.game.end.winner

    def finding(self, player):
        """Their latest."""
        return next((e for e in self.game.log[::-1] if isinstance(e, Finding) and e.player == player), None)


def night(roles, **choices):
    return Script(f"{roles} {TOWN}").votes(**choices)


def day(roles, **settings):
    return Script(f"{roles} {TOWN}", phase="day", **settings)
