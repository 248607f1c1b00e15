from collections import Counter
from random import Random

import pytest

from games.engine.commands import (
    Choose,
    Leave,
    Refused,
    Speak,
)
from games.engine.events import Out, Reprompt
from games.engine.phrases import phrase
from games.mafia import Mafia, MafiaSettings

from ..scripts import TOWN, Script, day


def test_the_mafias_number_and_the_opening_go_by_the_tables_size():
    found = {}
    for size in range(4, 21):
        game = Mafia([f"p{seat}" for seat in range(size)], MafiaSettings())
        *cards, opening = game.deal(Random(size))
        found[size] = sum(card.role == "mafioso" for card in cards), opening.phase, opening.ends
    assert [count for count, _, _ in found.values()] == [1] * 3 + [2] * 5 + [3] * 5 + [4] * 4
    assert (found[6][1:], found[7][1:]) == (("day", 150), ("night", 60))


def test_every_seat_is_as_likely_to_get_each_role():
    game, rng = Mafia(list("ABCDEFG"), MafiaSettings(setup="intrigue")), Random(1)
    dealt = Counter((card.player, card.role) for _ in range(2100) for card in game.deal(rng)[:-1])
    assert all(240 < dealt[player, role] < 360 for player in "ABCDEFG" for role in ("godfather", "detective"))


def test_a_tie_is_even_among_the_tied():
    def loser(seed):
        script = Script(f"mafioso {TOWN}", phase="day", seed=seed)
        return script.votes(bystander_1="bystander_2", bystander_2="bystander_1").out[0]

    assert 170 < Counter(map(loser, range(400)))["bystander_1"] < 230


def test_a_mayors_vote_counts_twice():
    script = Script(f"mafioso mayor {TOWN}", phase="day", tie="nobody")
    assert script.votes(mayor="mafioso", mafioso="mayor").out == ["mafioso"]


def test_a_second_tie_spares_everyone():
    script = Script(f"mafioso {TOWN}", phase="day", tie="revote")
    for _ in range(2):
        script.votes(bystander_1="bystander_2", bystander_2="bystander_1")
    assert (script.out, script.game.phase) == ([], "night")


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (Choose("bystander_1", "vote", ("mafioso",)), "no_vote_night"),
        (Choose("mafioso", "kill", ("godfather",)), "teammate_vote"),
        (Choose("mafioso", "kill", ("mafioso",)), "self_target"),
        (Choose("mafioso", "kill", ("stranger",)), "target_gone"),
        (Choose("mafioso", "kill", ("bystander_1", "bystander_2")), "target_count"),
        (Choose("mafioso", "vote", ("bystander_1",)), "vote_closed"),
        (Choose("mafioso", "protect", ("bystander_1",)), "ability_changed"),
        (Choose("mafioso", "kill", ("bystander_1",), phase_number=0), "phase_over"),
        (Speak("bystander_1", "hello"), "no_talk_night"),
        (Speak("mafioso", " \x00\n"), "empty_line"),
        (Speak("mafioso", "x" * 4001), "line_too_long"),
    ],
)
def test_refusals(command, reason):
    with pytest.raises(Refused, match=reason):
        Script(f"mafioso godfather {TOWN}").do(command)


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


def test_the_heir_to_the_kill_is_asked_again_and_their_old_choice_is_void():
    script = Script(f"mafioso roleblocker doctor {TOWN}")
    script.choose("roleblocker", "bystander_1")
    script.choose("doctor", "bystander_2")
    _, *asked = script.do(Leave("mafioso"))
    assert asked == [Reprompt(t=0, player="roleblocker", audience=("roleblocker",))]
    [action] = script.game.actions("roleblocker")
    assert (action.ability, action.shared, action.chosen) == ("kill", True, None)
    assert script.votes().out == ["mafioso"]


def test_whoever_chose_a_leaver_is_asked_again():
    script = Script(f"mafioso cupid doctor {TOWN}")
    script.choose("cupid", "bystander_1 bystander_2")
    script.choose("doctor", "bystander_1")
    assert [event.player for event in script.do(Leave("bystander_2"))[1:]] == ["cupid"]


def test_a_majority_is_counted_again_after_a_leave_or_a_shot():
    for remove in (Leave("bystander_4"), Choose("day_vigilante", "shoot", ("bystander_4",))):
        script = day("mafioso day_vigilante", majority=True)
        for voter in ("mafioso", "bystander_2", "bystander_3"):
            script.choose(voter, "bystander_1")
        assert script.out == []
        script.do(remove)
        assert (script.out, script.game.phase) == (["bystander_1", "bystander_4"], "night")


def test_a_day_vigilante_shoots_at_once_unseen_and_still_votes():
    script = day("mafioso_1 mafioso_2 day_vigilante")
    script.choose("day_vigilante", "mafioso_2")
    script.choose("bystander_1", "mafioso_1")
    use, out = script.choose("day_vigilante", "shoot: mafioso_1")
    assert (use.audience, use.left) == (("day_vigilante",), 0)
    assert out == Out(t=0, player="mafioso_1", by="day", role="mafioso", cause="shoot")
    assert script.game.public_votes() == {"day_vigilante": "mafioso_2"}
    assert script.abilities("day_vigilante") == ["vote"]


def test_a_shot_cannot_be_empty_and_there_is_one_a_day_even_with_a_second_vote():
    script = day("mafioso doctor gun=2_shot_day_vigilante", tie="revote")
    with pytest.raises(Refused, match="target_needed"):
        script.choose("gun", "shoot:")
    script.choose("gun", "shoot: doctor")
    script.votes(bystander_1="bystander_2", bystander_2="bystander_1")
    assert (script.game.runoff, script.abilities("gun")) == (("bystander_1", "bystander_2"), ["vote"])
    assert script.votes().abilities("gun") == []
    assert script.votes().abilities("gun") == ["vote", "shoot"]


def test_a_day_with_a_shot_and_no_vote_is_told_as_quiet():
    script = day("mafioso day_vigilante")
    script.choose("day_vigilante", "shoot: bystander_1")
    game = script.votes().game
    assert game.narration.before_phase(len(game.log) - 1) == [phrase("event.quiet_day")]


def test_a_jack_of_all_trades_picks_one_ability_a_night_and_has_each_once():
    script = Script(f"mafioso jack=joat {TOWN}")
    script.choose("jack", "kill: bystander_1")
    script.choose("jack", "investigate: mafioso")
    assert [action.chosen for action in script.game.actions("jack")] == [("mafioso",), None, None, None]
    assert (script.votes().out, script.finding("jack").guilty) == ([], True)
    assert script.votes().abilities("jack") == ["protect", "block", "kill"]
    assert script.game.narration.card("jack") == [
        phrase("used.left", action=phrase("action.investigate"), count=0)
    ]


def test_two_targets_must_differ_and_keep_their_order_only_where_it_matters():
    script = Script(f"mafioso witch cupid {TOWN}")
    assert script.choose("cupid", "bystander_1 cupid")[0].targets == ("cupid", "bystander_1")
    assert script.choose("cupid", "cupid bystander_1") == []
    assert script.choose("witch", "bystander_1 cupid")[0].targets == ("bystander_1", "cupid")
    for targets in ("cupid", "cupid cupid"):
        with pytest.raises(Refused, match="target_count"):
            script.choose("witch", targets)
