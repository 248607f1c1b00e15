"""Games made move by move, so that a test knows what is in them."""

from random import Random

from games.engine import commands as cmd
from games.engine import events as ev
from games.mafia import Mafia, MafiaSettings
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


def eventful(close=True):
    """A masked game with every kind of secret. A bystander is voted out, one is killed, then Bo is caught."""
    _, _, marked_up, quoted, _, _ = ROLES
    settings = MafiaSettings(masked=True, agents=True, wills=True, setup="mafioso, detective")
    cards = [ev.Role(t=0, player=player, role=role, audience=(player,)) for player, role in ROLES.items()]
    game = Mafia(list(ROLES), settings, [*cards, ev.Phase(t=0, phase="day", ends=150)])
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


def record_of(game):
    members = tuple(
        Holder(None if player == AGENT else USER + seat, f"Discord name {seat}", player)
        for seat, player in enumerate(game.players)
    )
    return TableRecord(game.name, "discord", SERVER, CHANNEL, game.settings, 0, members)
