"""Tables for the agents' tests: played out whole, or stepped by hand with one person in them."""

from random import Random

from detectors.agents import make_agent
from games.aliases import ALIASES
from games.catalog import GAMES
from games.engine.actions import Purpose
from games.engine.commands import Choose, Expire, Speak
from games.engine.events import Phase, Say, Vote
from games.seats import AgentRunner, Turn
from games.simulation import play_out

PERSON = "Sam"


def agents_for(players, seed, preset="player"):
    return {player: make_agent(player, 100 * seed + seat, preset) for seat, player in enumerate(players)}


def played(game, size, seed, preset="player", **settings):
    players = Random(seed).sample(ALIASES, size)
    return play_out(
        GAMES[game](players, GAMES[game].settings_type(**settings)),
        agents_for(players, seed, preset),
        Random(seed),
    )


def _must_be_taken(action):
    """A shot may be saved, and a vigilante may hold its fire."""
    return action.shared or (action.uses_left is None and action.purpose is not Purpose.HARM)


def assert_took_part(game, agents):
    """The game is over, and each agent voted and spoke in every phase that gave it the chance throughout."""
    assert game.end
    replay = GAMES[game.name](game.players, game.settings)
    owed = set()
    for event in game.log:
        if isinstance(event, Phase) or event is game.end:
            ran_its_time = replay.deadline is not None and event.t >= replay.deadline
            assert not (ran_its_time and owed), f"{owed} missing in the {replay.phase} up to {event.t}"
        replay.apply(event)
        if not replay.phase:
            continue
        turns = [Turn(replay, agent, event.t) for agent in agents if agent in replay.alive]
        # A short day or a runoff may leave no time to speak.
        open_to = {(it.player, Vote) for it in turns if any(map(_must_be_taken, it.actions))}
        runoff = isinstance(event, Phase) and event.runoff
        if replay.phase in ("day", "talk") and not runoff and (replay.deadline or 0) - replay.began >= 120:
            open_to |= {(it.player, Say) for it in turns if it.may_speak}
        owed = open_to if isinstance(event, Phase) else owed & open_to
        if isinstance(event, Say | Vote):
            owed.discard((event.player, type(event)))


class Table:
    def __init__(self, game, size, seed=0, role=None, preset="player", players=None, **settings):
        players = players or [PERSON, *ALIASES[: size - 1]]
        self.rng = Random(seed)
        while True:
            self.game = GAMES[game](players, GAMES[game].settings_type(**{"solo": True, **settings}))
            for event in self.game.deal(self.rng):
                self.game.apply(event)
            if role in (None, self.game.roles[PERSON]):
                break
        self.agents = players[1:]
        self.restart = lambda: setattr(self, "bench", AgentRunner(agents_for(self.agents, seed, preset)))
        self.restart()
        self.now = 0.0

    def do(self, command):
        for event in self.game.decide(command, round(self.now, 3), self.rng):
            self.game.apply(event)

    def wait(self, seconds):
        """Lets the agents play, and gives what they said."""
        until, start = self.now + seconds, len(self.game.log)
        while self.game.deadline is not None:
            moment, players = self.bench.next_up(self.game, self.now) or (self.game.deadline, [])
            if moment > until:
                break
            self.now = moment
            for move in self.bench.moves(self.game, players, moment):
                self.do(move)
            if not players:
                self.do(Expire(self.game.phase_number))
        self.now = until
        return [event for event in self.game.log[start:] if isinstance(event, Say)]

    def ask(self, text, seconds=7, **fields):
        """The person's line, and the replies to it."""
        self.do(Speak(PERSON, text, **fields))
        said = self.game.log[-1]
        return [line for line in self.wait(seconds) if line.reply_to == said.id]

    def vote(self, target):
        self.do(Choose(PERSON, self.action.ability, (target,)))

    @property
    def action(self):
        """The person's first."""
        return self.game.actions(PERSON)[0]

    @property
    def choices(self):
        return {player: vote.target for player, vote in self.game.choices.items()}
