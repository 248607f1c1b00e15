import pytest

from games.engine.commands import Leave, Refused
from games.engine.events import Informer

from ..scripts import Script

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
    assert end.winners == tuple(player for player, paid in end.payoffs.items() if paid)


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


def test_at_a_table_of_four_only_villagers_vote_and_in_secret():
    script = vote()
    [cast] = script.choose("villager_1", "pirate")
    assert (cast.audience, script.game.public_votes()) == (("villager_1",), {})
    with pytest.raises(Refused, match="no_vote_vote"):
        script.choose("pirate", "villager_1")


def test_a_leaving_pirate_loses_to_the_villagers_who_stayed():
    script = vote(f"{FOUR} villager_4")
    script.do(Leave("villager_1"))
    script.do(Leave("pirate"))
    assert script.game.winners == {"villager_2", "villager_3", "villager_4"}
    assert list(script.game.end.payoffs.values()) == [0, 0, 12, 12, 12]


def test_only_the_pirates_card_names_the_informer_and_the_ending_explains_it():
    script = vote(informer="villager_3")
    tell = script.game.narration
    assert [note.key for note in tell.card("pirate")] == ["card.no_vote", "card.informer"]
    assert tell.card("villager_3") == []
    script.votes(villager_1="pirate")
    assert [note.key for note in tell.ending()] == ["end.no_accused", "end.turned_in", "end.informer"]
    assert [note.key for note in tell.seat_ending("villager_1")] == ["end.voted"]
