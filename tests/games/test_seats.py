from random import Random

from games.aliases import ALIASES
from games.engine.events import Use, Vote
from games.mafia import Mafia, MafiaSettings
from games.mafia.abilities import ABILITIES
from games.seats import RandomSeat, Turn
from games.simulation import play_out

from .scripts import TOWN, Script


def chaos(seed):
    rng, players = Random(seed), ALIASES[:12]
    return play_out(
        Mafia(players, MafiaSettings(setup="chaos")), {player: RandomSeat(rng) for player in players}, rng
    )


def test_random_seats_use_every_ability():
    logs = (chaos(seed).log for seed in range(60))
    used = {event.ability for log in logs for event in log if isinstance(event, Vote | Use)}
    assert used >= {name for name, ability in ABILITIES.items() if ability.phases}


def test_a_standing_choice_closes_the_actions_that_it_replaces_but_not_instant_ones():
    script = Script(f"mafioso joat hunter {TOWN}")
    script.choose("joat", "block: mafioso")
    assert Turn(script.game, "joat", 0).open_actions == []
    script.votes().choose("hunter", "mafioso")
    assert [action.ability for action in Turn(script.game, "hunter", 0).open_actions] == ["aim"]
