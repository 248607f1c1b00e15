"""Games made move by move, so that a test knows what is in them."""

from random import Random

from games.catalog import GAMES
from games.engine import commands as cmd
from games.engine import events as ev
from games.mafia import Mafia, MafiaSettings
from games.pirate import Pirate, PirateSettings
from games.seats import RandomSeat
from games.simulation import play_out
from tipoff.store.records import Holder, TableRecord

MARKUP_NAME = "<img src=x onerror=alert(1)>"
MARKUP_LINE = '</script><script>alert(1)</script><a href="#">{{ 7*7 }}</a> **bold** {player} &amp; <!--'
ROLES = {
    "Ann": "detective",
    "Bo": "mafioso",
    MARKUP_NAME: "bystander",
    '</script>"&': "bystander",
    "محمد": "bystander",
    "W" * 32: "bystander",
}
AGENT = "محمد"
USER, SERVER, CHANNEL = 811111111111111111, 822222222222222222, 833333333333333333


def choose(player, target):
    """By day a vote, and at night the player's one ability."""
    return lambda game: cmd.Choose(player, game.actions(player)[0].ability, (target,))


def run(game, *commands):
    """Each command comes a second after the last event."""
    for command in commands:
        for event in game.decide(
            command(game) if callable(command) else command, game.log[-1].t + 1, Random(0)
        ):
            game.apply(event)
    return game


def close_phase(game):
    run(game, cmd.Expire(game.phase_number))


def cards(roles):
    return [ev.Role(t=0, player=player, role=role, audience=(player,)) for player, role in roles.items()]


def votes(**targets):
    return [cmd.Choose(voter, "vote", (target,)) for voter, target in targets.items()]


def silent(kind, players, seed=0, **options):
    rng = Random(seed)
    game = GAMES[kind](players, GAMES[kind].settings_type(**options))
    return play_out(game, dict.fromkeys(players, RandomSeat(rng)), rng)


def eventful(close=True):
    """A masked game with every kind of secret. A bystander is voted out, one is killed, then Bo is caught."""
    _, _, marked_up, quoted, _, _ = ROLES
    settings = MafiaSettings(masked=True, agents=True, wills=True, setup="mafioso, detective")
    game = Mafia(list(ROLES), settings, [*cards(ROLES), ev.Phase(t=0, phase="day", ends=150)])
    run(game, cmd.Speak("Bo", "I am harmless"), cmd.Speak(marked_up, MARKUP_LINE))
    run(game, cmd.Speak("Ann", "m" * 4000), cmd.WriteWill("Ann", "unread testament"))
    suspects = (ev.Suspect("Bo", 0.61, (f"Said “{MARKUP_LINE}”",)),)
    game.apply(ev.Hint(t=4, player="Ann", suspects=suspects, chance=0.2, thin=False, audience=("Ann",)))
    run(game, choose("Ann", marked_up), choose("Bo", marked_up))
    close_phase(game)
    run(game, cmd.Speak("Bo", "midnight plotting"), choose("Bo", quoted), choose("Ann", "Bo"))
    close_phase(game)
    run(game, cmd.DeadChat(quoted, "graveyard gossip"), cmd.Speak("Ann", "Bo did it"), choose("Ann", "Bo"))
    close_phase(game)
    run(game, cmd.GuessAgents("Ann", (AGENT,)), cmd.MarkLies("Bo", (1,)))
    if close:
        close_phase(game)
    return game


def intricate(**options):
    """The mayor forces a second vote, which puts Flo out. The doctor saves the detective. Gus leaves."""
    roles = {"Ann": "detective", "Bo": "mafioso", "Cy": "mayor", "Di": "doctor", "Ed": "watcher"}
    roles |= {"Flo": "bystander", "Gus": "bystander", "Hal": "hunter"}
    setup = "mafioso, detective, mayor, doctor, watcher, hunter"
    settings = MafiaSettings(wills=True, tie="revote", setup=setup, **options)
    game = Mafia(list(roles), settings, [*cards(roles), ev.Phase(t=0, phase="day", ends=150)])
    game.apply(ev.Narrate(t=0, watcher=1, text="Fog rolls in."))
    run(game, cmd.WriteWill("Flo", "avenge me"), cmd.Choose("Hal", "aim", ("Ed",)))
    run(game, cmd.Speak("Bo", "I am the doctor"), *votes(Cy="Flo", Ed="Gus", Di="Gus"))
    close_phase(game)
    run(game, *votes(Bo="Gus", Ed="Flo", Ann="Flo", Di="Gus"), *votes(Bo="Flo"))
    close_phase(game)
    run(game, choose("Bo", "Ann"), choose("Di", "Ann"), choose("Ann", "Bo"), choose("Ed", "Ann"))
    close_phase(game)
    run(game, cmd.MakeClaim("Ann", role="detective", target="Bo", result="guilty"))
    run(game, cmd.MakeClaim("Bo", target="Ann", result="guilty"), *votes(Gus="Ann", Di="Gus", Bo="Ann"))
    run(game, cmd.Leave("Gus"), *votes(Ann="Bo", Cy="Bo", Ed="Bo"))
    close_phase(game)
    return game


def voyage():
    """Di the pirate escapes, and Cy the informer has drawn a vote."""
    roles = {"Ann": "villager", "Bo": "villager", "Cy": "villager", "Di": "pirate"}
    opening = [ev.Informer(t=0, player="Cy", audience=("Di",)), ev.Phase(t=0, phase="talk", ends=240)]
    game = Pirate(list(roles), PirateSettings(informer=True), [*cards(roles), *opening])
    close_phase(run(game, cmd.Speak("Di", "Cy looks shifty")))
    close_phase(run(game, *votes(Ann="Cy", Bo="Cy", Cy="Di")))
    return game


def record_of(game):
    members = tuple(
        Holder(None if player == AGENT else USER + seat, f"Discord name {seat}", player)
        for seat, player in enumerate(game.players)
    )
    return TableRecord(game.name, "discord", SERVER, CHANNEL, game.settings, 0, members)
