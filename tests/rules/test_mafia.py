from collections import Counter
from random import Random

import pytest

from games import setups
from games.commands import Cast, Extend, Leave, Refused, Speak
from games.mafia import Mafia
from games.roles import MAFIA_ROLES, deceives
from games.settings import Settings

from .scripts import Script

TOWN = "bystander_1 bystander_2 bystander_3 bystander_4"


def night(roles, **choices):
    return Script(f"{roles} {TOWN}").votes(**choices)


def test_the_mafias_number_and_the_opening_go_by_the_tables_size():
    found = {}
    for size in range(4, 21):
        game = Mafia([f"p{seat}" for seat in range(size)], Settings())
        *cards, opening = game.deal(Random(size))
        found[size] = sum(card.role == "mafioso" for card in cards), opening.phase, opening.ends
    assert [count for count, _, _ in found.values()] == [1] * 3 + [2] * 5 + [3] * 5 + [4] * 4
    assert (found[6][1:], found[7][1:]) == (("day", 150), ("night", 60))


def test_every_seat_is_as_likely_to_get_each_role():
    game, rng = Mafia(list("ABCDEFG"), Settings(setup="intrigue")), Random(1)
    dealt = Counter((card.player, card.role) for _ in range(2100) for card in game.deal(rng)[:-1])
    assert all(240 < dealt[player, role] < 360 for player in "ABCDEFG" for role in ("godfather", "detective"))


def test_a_tie_is_even_among_the_tied():
    def loser(seed):
        script = Script(f"mafioso {TOWN}", phase="day", seed=seed)
        return script.votes(bystander_1="bystander_2", bystander_2="bystander_1").out[0]

    assert 170 < Counter(map(loser, range(400)))["bystander_1"] < 230


@pytest.mark.parametrize(
    ("roles", "choices", "dead"),
    [
        ("mafioso doctor", {"mafioso": "bystander_1", "doctor": "bystander_1"}, []),
        ("mafioso doctor", {"mafioso": "doctor", "doctor": "bystander_1"}, ["doctor"]),
        ("mafioso bodyguard", {"mafioso": "bystander_1", "bodyguard": "bystander_1"}, ["bodyguard"]),
        (
            "mafioso bodyguard doctor",
            {"mafioso": "bystander_1", "bodyguard": "bystander_1", "doctor": "bodyguard"},
            [],
        ),
        (
            "mafioso roleblocker doctor",
            {"mafioso": "bystander_1", "doctor": "bystander_1", "roleblocker": "doctor"},
            ["bystander_1"],
        ),
        ("mafioso vigilante", {"mafioso": "vigilante", "vigilante": "mafioso"}, ["mafioso", "vigilante"]),
        (
            "mafioso serial_killer",
            {"mafioso": "serial_killer", "serial_killer": "bystander_1"},
            ["bystander_1"],
        ),
        ("mafioso framer", {"framer": "bystander_1"}, []),
        ("roleblocker framer", {"roleblocker": "bystander_1", "framer": "bystander_2"}, ["bystander_1"]),
    ],
)
def test_who_dies_in_the_night(roles, choices, dead):
    assert night(roles, **choices).out == dead


def test_a_split_mafia_kills_once():
    assert len(night("mafioso godfather doctor", mafioso="bystander_1", godfather="bystander_2").out) == 1


@pytest.mark.parametrize(
    ("target", "guilty"),
    [("framer", True), ("godfather", False), ("miller", True), ("bystander_1", True), ("bystander_2", False)],
)
def test_what_a_detective_is_told(target, guilty):
    script = night("godfather framer miller detective", detective=target, framer="bystander_1")
    assert script.finding("detective").guilty is guilty


def test_trackers_and_watchers_see_visits_that_were_not_blocked():
    roles = "mafioso roleblocker doctor tracker watcher detective"
    choices = {
        "mafioso": "bystander_1",
        "doctor": "bystander_1",
        "tracker": "mafioso",
        "watcher": "bystander_1",
    }
    script = night(roles, **choices, detective="bystander_1", roleblocker="detective")
    assert script.finding("tracker").seen == ("bystander_1",)
    assert script.finding("watcher").seen == ("mafioso", "doctor")
    assert (script.finding("detective").blocked, script.finding("detective").guilty) == (True, None)


def test_the_dead_learn_nothing():
    assert night("mafioso detective", mafioso="detective", detective="mafioso").finding("detective") is None


def test_a_mayors_vote_counts_twice():
    script = Script(f"mafioso mayor {TOWN}", phase="day", tie="nobody")
    assert script.votes(mayor="mafioso", mafioso="mayor").out == ["mafioso"]


@pytest.mark.parametrize(
    ("players", "voted_out", "winner"),
    [
        ("mafioso jester bystander_1 bystander_2", "jester", "jester"),
        ("mafioso serial_killer bystander_1 bystander_2", "mafioso", None),
        ("mafioso_1 mafioso_2 serial_killer bystander_1", "bystander_1", None),
        ("mafioso_1 mafioso_2 bystander_1 bystander_2 bystander_3", "bystander_1", "mafia"),
        ("mafioso jester bystander_1 bystander_2", "mafioso", "bystanders"),
    ],
)
def test_who_wins_at_dusk(players, voted_out, winner):
    script = Script(players, phase="day")
    voter = next(player for player in script.game.players if player != voted_out)
    assert script.votes(**{voter: voted_out}).winner == winner


def test_who_wins_at_dawn():
    players = "mafioso serial_killer bystander_1 bystander_2"
    assert Script(players).votes(mafioso="bystander_1", serial_killer="mafioso").winner == "killer"
    script = Script("mafioso vigilante jester bystander")
    script.do(Leave("bystander"))
    assert script.votes(mafioso="vigilante", vigilante="mafioso").winner == "nobody"


def test_a_second_tie_spares_everyone():
    script = Script(f"mafioso {TOWN}", phase="day", tie="revote")
    for _ in range(2):
        script.votes(bystander_1="bystander_2", bystander_2="bystander_1")
    assert (script.out, script.game.phase) == ([], "night")


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (Cast("bystander_1", "mafioso"), "no_vote_night"),
        (Cast("mafioso", "godfather"), "teammate_vote"),
        (Cast("mafioso", "mafioso"), "self_vote"),
        (Cast("mafioso", "bystander_1", phase_number=0), "phase_over"),
        (Speak("bystander_1", "hello"), "no_talk_night"),
        (Speak("mafioso", " \x00\n"), "empty_line"),
        (Speak("mafioso", "x" * 4001), "line_too_long"),
    ],
)
def test_refusals(command, reason):
    with pytest.raises(Refused, match=reason):
        Script(f"mafioso godfather {TOWN}").do(command)


def test_a_flood_is_cut_off():
    script = Script(f"mafioso {TOWN}", phase="day")
    for _ in range(200):
        script.do(Speak("mafioso", "again"))
    with pytest.raises(Refused, match="too_many_moves"):
        script.do(Speak("mafioso", "again"))


@pytest.mark.parametrize("name", setups.NAMED)
def test_named_setups_fit_every_table(name):
    for size in range(4, 21):
        roles = setups.lineup(name, size)
        assert len(roles) == size > 2 * sum(map(deceives, roles)) >= 2 * setups.usual_mafia(size)
        assert roles.count("mason") != 1


def test_chaos_draws_from_all_roles():
    rng = Random(0)
    assert {role for _ in range(100) for role in setups.draw_chaos(12, rng)} == set(MAFIA_ROLES)


@pytest.mark.parametrize(
    "typed",
    [
        "2 mafiosi, serial killer",
        "Serial-Killer;MAFIOSO x2;",
        " mafia + mafioso\r\n\r\nserial_killer",
        "2x mafioso and 1 serial killer",
    ],
)
def test_a_custom_setup_as_people_type_it(typed):
    assert setups.normalise(typed) == "2 mafioso, serial killer"


@pytest.mark.parametrize(
    "typed", ["", "10 mafiosi", "mafioso, 2 jesters", "mafioso, 999 doctors", "x" * 401, "3"]
)
def test_a_custom_setup_that_cannot_be_played(typed):
    with pytest.raises(Refused, match="setup_"):
        setups.normalise(typed)


def test_a_long_phase_takes_more_lines():
    script = Script(f"mafioso {TOWN}", phase="day")
    script.do(Extend(8 * 3600, script.game.phase_number))
    for _ in range(3400):
        script.do(Speak("mafioso", "again"))
    with pytest.raises(Refused, match="too_many_moves"):
        script.do(Speak("mafioso", "again"))


def test_rounds_of_saves_and_ties_are_not_idle_and_end_only_as_a_stalemate():
    script = Script(f"mafioso doctor {TOWN}", tie="nobody")
    for _ in range(30):
        assert script.winner is None
        script.votes(mafioso="bystander_1", doctor="bystander_1")
        script.votes(mafioso="doctor", doctor="mafioso")
    assert (script.winner, script.game.end.reason) == ("abandoned", "stalemate")


def test_investigating_alone_does_not_keep_a_game_going():
    script = Script(f"mafioso detective {TOWN}")
    for _ in range(3):
        script.votes(detective="mafioso").votes()
    assert script.game.end.reason == "idle"
