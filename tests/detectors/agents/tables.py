"""Tables for the agents' tests: played out whole, or stepped by hand with one person in them."""

from random import Random

from detectors.agents import make_agent
from detectors.speech.claims.board import SeatClaims, claims_board
from games.aliases import ALIASES
from games.catalog import GAMES
from games.engine.actions import Purpose
from games.engine.commands import Choose, Expire, MakeClaim, Speak
from games.engine.events import Phase, Say, Use, Vote
from games.engine.transcript import Transcript
from games.mafia import Mafia, MafiaSettings
from games.mafia.dealing import opening_events
from games.seats import AgentRunner, RandomSeat, Turn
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


def claims_in(line, game):
    """What the line claims by itself, whoever could hear it."""
    said = Say(t=line.t, player=line.player, text=line.text)
    view = Transcript(game=game.name, players=tuple(game.players), deceivers=1, events=(said,))
    return claims_board(view).get(line.player, SeatClaims())


def role_claimed(line, game):
    return claims_in(line, game).role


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
        self.restart = lambda: setattr(self, "runner", AgentRunner(agents_for(self.agents, seed, preset)))
        self.restart()
        self.now = 0.0

    def do(self, command):
        for event in self.game.decide(command, round(self.now, 3), self.rng):
            self.game.apply(event)

    def wait(self, seconds):
        """Lets the agents play, and gives what they said."""
        until, start = self.now + seconds, len(self.game.log)
        while self.game.deadline is not None:
            moment, players = self.runner.next_up(self.game, self.now) or (self.game.deadline, [])
            if moment > until:
                break
            self.now = moment
            for move in self.runner.moves(self.game, players, moment):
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


class _ByHand:
    def due(self, turn):
        return None


class Scene(Table):
    """Mafia with the given roles, in seat order. Those with a * play by themselves, the rest by hand.

    Of the rest, the agents are told only of `people` that they are people.
    """

    def __init__(self, roles, seed=0, phase="day", at_random=False, people=(), **settings):
        roles = [role.strip() for role in roles.split(",")]
        self.seats = list(ALIASES[: len(roles)])
        dealt = {seat: Mafia.role(role.strip("*")) for seat, role in zip(self.seats, roles, strict=True)}
        self.rng, self.now = Random(seed), 0.0
        settings = MafiaSettings(setup=", ".join(role.name for role in dealt.values()), **settings)
        opening = Phase(t=0, phase=phase, ends=Mafia.phase_seconds()[phase])
        self.game = Mafia(self.seats, settings, [*opening_events(dealt, self.rng), opening])
        self.agents = [seat for seat, role in zip(self.seats, roles, strict=True) if "*" in role]
        by_hand = {seat: _ByHand() for seat in self.seats if seat not in people}
        self.restart = lambda: setattr(self, "runner", AgentRunner(by_hand | agents_for(self.agents, seed)))
        self.restart()
        if at_random:
            self.runner = AgentRunner({seat: RandomSeat(self.rng) for seat in self.agents})

    def finish_phase(self):
        """Plays to the end of the phase, and gives the choices that then stood, by player."""
        self.wait(self.game.deadline - self.now - 0.01)
        choices, self.now = dict(self.game.choices), self.game.deadline
        self.do(Expire(self.game.phase_number))
        return choices

    def skip_day(self):
        """A day in which nobody is voted out."""
        self.wait(self.game.deadline - self.now - 0.01)
        for voter in list(self.game.votes):
            self.choose(voter, "vote")
        self.now = self.game.deadline
        self.do(Expire(self.game.phase_number))

    def choose(self, player, ability, *targets):
        self.do(Choose(player, ability, targets))

    def claim(self, player, role, target=None, result=None):
        self.do(MakeClaim(player, role, target, result))

    def uses(self, ability):
        return [
            event.targets for event in self.game.log if isinstance(event, Use) and event.ability == ability
        ]
