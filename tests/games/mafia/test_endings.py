import pytest

from games.engine.commands import Leave

from ..scripts import TOWN, Script, day, night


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


@pytest.mark.parametrize(
    ("others", "winner"),
    [
        ("doctor bystander", "mafia"),
        ("mayor bystander", None),
        ("mayor", "mafia"),
        ("vigilante bystander", None),
        ("day_vigilante bystander", None),
        ("hunter bystander", None),
        ("joat bystander", None),
        ("survivor witch", "mafia"),
    ],
)
def test_parity_is_no_win_while_the_town_could_turn_the_game(others, winner):
    script = Script(f"mafioso traitor victim=bystander {others}")
    assert script.votes(mafioso="victim").winner == winner


def test_the_mafia_win_once_the_towns_last_shot_has_failed():
    script = Script("mafioso roleblocker vig=1_shot_vigilante bystander_1 bystander_2", phase="day")
    assert script.votes(mafioso="bystander_1").winner is None
    assert script.votes(vig="mafioso", roleblocker="vig").winner == "mafia"


def test_a_last_shot_by_day_that_hits_the_town_ends_the_game_at_once():
    script = Script("mafioso gun=day_vigilante bystander_1 bystander_2", phase="day")
    script.votes().votes(mafioso="bystander_1").choose("gun", "shoot: bystander_2")
    assert script.winner == "mafia"


def test_a_side_wins_with_its_dead_but_not_its_leavers_and_a_living_survivor_shares():
    script = Script(f"mafioso survivor witch {TOWN}").votes(mafioso="bystander_1")
    script.do(Leave("bystander_2"))
    script.votes(witch="mafioso")
    assert script.game.end.winners == ("survivor", "bystander_1", "bystander_3", "bystander_4")
    assert script.game.winners == script.game.record().winners == set(script.game.end.winners)


def test_a_living_witch_shares_the_mafias_win_and_a_dead_survivor_does_not():
    script = Script("mafioso godfather survivor witch bystander").votes(mafioso="survivor")
    assert script.game.winners == {"mafioso", "godfather", "witch"}


def test_a_survivor_who_is_left_alone_is_the_winner():
    script = Script("mafioso vigilante survivor bystander", phase="day").votes(mafioso="bystander")
    assert (script.votes(mafioso="vigilante", vigilante="mafioso").winner, script.game.winners) == (
        "survivor",
        {"survivor"},
    )


def test_a_voted_out_jester_beats_the_serial_killer_who_is_left():
    script = Script("sk mafioso jester bystander").votes(sk="bystander")
    assert script.votes(sk="jester").game.winners == {"jester"}


def test_a_jester_who_is_shot_does_not_win():
    script = day("mafioso jester gun=day_vigilante")
    script.choose("gun", "shoot: jester")
    assert (script.out, script.winner) == (["jester"], None)


def test_an_executioner_keeps_a_win_though_the_game_goes_on_and_they_die():
    script = day("mafioso executioner doctor")
    assert script.votes(mafioso=script.finding("executioner").target).winner is None
    script.votes(mafioso="executioner").do(Leave("mafioso"))
    assert (script.winner, "executioner" in script.game.winners) == ("bystanders", True)


def test_an_executioner_who_died_first_wins_nothing():
    script = night("mafioso executioner doctor", mafioso="executioner")
    script.votes(mafioso=script.finding("executioner").target).do(Leave("mafioso"))
    assert (script.winner, "executioner" in script.game.winners) == ("bystanders", False)


def test_an_executioner_whose_target_is_killed_gets_another_of_the_town():
    script = Script("mafioso executioner innocent_child jester bystander_1 bystander_2")
    first = script.finding("executioner").target
    second = script.votes(mafioso=first).finding("executioner").target
    assert {first, second} == {"bystander_1", "bystander_2"}


def test_a_traitor_is_the_last_to_take_over_the_kill_and_has_to_be_found_too():
    script = Script(f"traitor mafioso framer doctor {TOWN}", phase="day").votes(doctor="mafioso")
    assert (script.abilities("traitor"), script.abilities("framer")) == ([], ["kill"])
    script.votes().votes(doctor="framer")
    assert (script.winner, script.abilities("traitor")) == (None, ["kill"])
