from games.engine.commands import Speak
from games.engine.events import Confirm, Role
from games.engine.phrases import names, phrase

from ..scripts import TOWN, Script


def roles_known(script, player):
    return {event.player for event in script.game.view(player).events if isinstance(event, Role)}


def test_a_traitor_knows_the_mafia_and_nothing_they_see_shows_the_traitor():
    script = Script(f"mafioso framer traitor {TOWN}")
    assert roles_known(script, "traitor") == {"mafioso", "framer", "traitor"}
    assert "mafioso" not in script.game.audience("traitor")
    script.do(Speak("mafioso", "hello"))
    script.choose("mafioso", "bystander_1")
    assert "traitor" not in repr(script.game.view("mafioso").events)
    assert script.votes(framer="bystander_2").game.record().true_team == {"mafioso", "framer", "traitor"}


def test_neighbours_talk_without_learning_each_others_side():
    script = Script(f"mafioso spy=mafia_neighbour neighbour {TOWN}")
    game = script.game
    assert game.audience("spy") == game.audience("neighbour") == ("spy", "neighbour")
    assert game.audience("mafioso") == ("mafioso",)
    assert (roles_known(script, "neighbour"), roles_known(script, "mafioso")) == (
        {"neighbour"},
        {"mafioso", "spy"},
    )
    assert game.narration.card("neighbour") == [
        phrase("card.unconfirmed_team", team=phrase("team.neighbours"), players=names("spy"))
    ]


def test_a_mafia_neighbours_kill_is_not_shown_to_the_neighbours():
    [vote] = Script(f"spy=mafia_neighbour neighbour {TOWN}").choose("spy", "neighbour")
    assert (vote.ability, vote.audience) == ("kill", ("spy",))


def test_masons_know_each_other():
    assert roles_known(Script(f"mafioso mason_1 mason_2 {TOWN}"), "mason_1") == {"mason_1", "mason_2"}


def test_an_innocent_child_is_announced_without_their_modifier():
    view = Script(f"mafioso child=bulletproof_innocent_child {TOWN}", hide_roles=True).game.view(None)
    assert (view.events[0], view.announced) == (
        Confirm(t=0, player="child", role="innocent child"),
        {"child": False},
    )
