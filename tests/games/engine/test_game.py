import pytest

from games.engine.commands import DeadChat, Extend, Leave, Order, Refused, SetPause, Speak
from games.engine.events import Blocked, Depart, Handover
from games.engine.phrases import phrase
from games.mafia import Mafia, MafiaSettings
from games.pirate import Pirate

from ..scripts import TOWN, Script, day, night


def test_a_flood_is_cut_off():
    script = Script(f"mafioso {TOWN}", phase="day")
    for _ in range(200):
        script.do(Speak("mafioso", "again"))
    with pytest.raises(Refused, match="too_many_moves"):
        script.do(Speak("mafioso", "again"))


def test_a_long_phase_takes_more_lines():
    script = Script(f"mafioso {TOWN}", phase="day")
    script.do(Extend(8 * 3600, script.game.phase_number))
    for _ in range(3400):
        script.do(Speak("mafioso", "again"))
    with pytest.raises(Refused, match="too_many_moves"):
        script.do(Speak("mafioso", "again"))


def test_an_order_is_recorded_on_the_event_that_it_caused():
    script = day("mafioso godfather")
    [out] = script.do(Order(Leave("godfather"), "playing_moderator", "bystander_1"))
    assert (out.ordered_by, out.actor) == ("playing_moderator", "bystander_1")
    assert (script.votes(bystander_1="mafioso").winner, script.game.counts) == ("bystanders", False)


def test_the_dead_talk_among_themselves_until_they_leave():
    script = night("mafioso vig", mafioso="bystander_1", vig="bystander_2")
    assert script.do(DeadChat("bystander_1", "boo"))[0].audience == ("bystander_1", "bystander_2")
    assert isinstance(script.do(Leave("bystander_2"))[0], Depart)
    assert script.do(DeadChat("bystander_1", "boo"))[0].audience == ("bystander_1",)
    assert script.game.audience("bystander_1") == ()


def test_a_blocked_line_leaves_the_record_and_every_view():
    script = day("mafioso")
    game = script.game
    script.do(Speak("mafioso", "rude"))
    assert len(game.view("bystander_1").lines) == 1
    game.block(len(game.log) - 1)
    assert (game.lines, game.view("bystander_1").lines, type(game.log[-1])) == ([], [], Blocked)


def test_a_pause_holds_moves_but_not_a_line_that_was_already_shown():
    script = day("mafioso")
    script.do(SetPause(True))
    with pytest.raises(Refused, match="paused"):
        script.choose("mafioso", "bystander_1")
    assert script.do(Speak("mafioso", "hello", already_shown=True))[0].id == 1


def test_a_game_takes_only_its_own_settings():
    with pytest.raises(TypeError, match="PirateSettings"):
        Pirate(list("ABCD"), MafiaSettings())


@pytest.mark.parametrize("rules", [Mafia, Pirate])
def test_what_a_game_declares_is_usable(rules):
    usual = rules.settings_type()
    assert (usual.setup_name, rules.unusual_rules(usual)) == (rules.setups[0], [])
    assert [usual.with_setup(f" {name.upper()}").setup_name for name in rules.setups] == list(rules.setups)
    for switch in rules.lobby_switches:
        assert rules.unusual_rules(rules.settings_type(**{switch: True})) == [phrase(f"setting.{switch}")]
    for field, values in rules.lobby_choices.items():
        assert getattr(usual, field) == values[0]
        assert rules.unusual_rules(rules.settings_type(**{field: values[1]})) == [
            phrase(f"setting.{field}_{values[1]}")
        ]


@pytest.mark.parametrize(("audience", "votes"), [(None, {}), (("mafioso",), {"mafioso": "bystander_1"})])
def test_a_leavers_vote_goes_with_them_unless_the_handover_is_secret(audience, votes):
    script = day("mafioso")
    script.choose("mafioso", "bystander_1")
    script.game.apply(Handover(t=0, player="mafioso", to="agent", reason="left", audience=audience))
    assert script.game.votes == votes
