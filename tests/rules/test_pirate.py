import pytest

from games.commands import Leave
from games.events import Informer

from .scripts import Script

FOUR = "pirate villager_1 villager_2 villager_3"


def vote(players=FOUR, informer=None):
    script = Script(players, "pirate", "vote")
    if informer:
        script.game.apply(Informer(t=0, player=informer, audience=("pirate",)))
    return script


@pytest.mark.parametrize(
    ("informer", "votes", "winner", "coins"),
    [
        (None, ("pirate", "pirate", None), "villagers", [0, 12, 12, 12]),
        (None, ("pirate", None, None), "pirate", [36, 0, 0, 0]),
        ("villager_3", ("pirate", "villager_1", None), "nobody", [0, 0, 0, 0]),
        ("villager_3", ("pirate", "villager_3", None), "pirate", [36, 0, 0, 0]),
        ("villager_3", ("villager_3", "pirate", "pirate"), "villagers", [0, 12, 12, 12]),
    ],
)
def test_payoffs(informer, votes, winner, coins):
    end = vote(informer=informer).votes(**dict(zip(FOUR.split()[1:], votes, strict=True))).game.end
    assert (end.winner, list(end.payoffs.values())) == (winner, coins)


def test_at_a_larger_table_the_pirate_votes_and_a_plurality_decides():
    five = f"{FOUR} villager_4"
    assert vote(five).votes(villager_1="pirate").winner == "villagers"
    assert (
        vote(five).votes(villager_1="pirate", villager_2="villager_1", pirate="villager_1").winner == "pirate"
    )
    assert vote(five, "villager_1").votes(pirate="villager_1").winner == "nobody"


def test_it_takes_two_villagers_to_go_on():
    script = vote()
    script.do(Leave("villager_1"))
    assert script.winner is None
    script.do(Leave("villager_2"))
    assert script.winner == "abandoned"
