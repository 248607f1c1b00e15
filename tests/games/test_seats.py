from random import Random

import pytest

from games.aliases import ALIASES
from games.engine.events import Use, Vote
from games.mafia import Mafia, MafiaSettings
from games.mafia.abilities import ABILITIES
from games.pirate import Pirate, PirateSettings
from games.seats import RandomSeat, Turn
from games.simulation import play_out

from .scripts import TOWN, Script


def play(rules, settings, size, seed):
    rng, players = Random(seed), ALIASES[:size]
    return play_out(rules(players, settings), {player: RandomSeat(rng) for player in players}, rng)


@pytest.mark.parametrize(
    ("rules", "settings", "size", "winner", "odds"),
    [
        # One day among four catches the mafioso a quarter of the time; a miss and a kill are parity.
        (Mafia, MafiaSettings(), 4, "bystanders", 1 / 4),
        (Mafia, MafiaSettings(), 5, "bystanders", 1 / 5 + 4 / 5 * 1 / 3),
        # At least two of three villagers, each with one chance in three.
        (Pirate, PirateSettings(), 4, "villagers", 7 / 27),
    ],
)
def test_random_seats_win_at_the_odds_of_chance(rules, settings, size, winner, odds):
    wins = sum(play(rules, settings, size, seed).end.winner == winner for seed in range(1500))
    assert wins / 1500 == pytest.approx(odds, abs=0.035)


def test_random_seats_use_every_ability():
    logs = (play(Mafia, MafiaSettings(setup="chaos"), 12, seed).log for seed in range(60))
    used = {event.ability for log in logs for event in log if isinstance(event, Vote | Use)}
    assert used >= {name for name, ability in ABILITIES.items() if ability.phases}


def test_a_standing_choice_closes_the_actions_that_it_replaces_but_not_instant_ones():
    script = Script(f"mafioso joat hunter {TOWN}")
    script.choose("joat", "block: mafioso")
    assert Turn(script.game, "joat", 0).open_actions == []
    script.votes().choose("hunter", "mafioso")
    assert [action.ability for action in Turn(script.game, "hunter", 0).open_actions] == ["aim"]
