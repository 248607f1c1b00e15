"""The recap sets each claim beside the truth."""

import pytest
from msgspec.structs import replace

from games.engine.commands import MakeClaim, Refused, Speak
from tests.games.scripts import Script
from tipoff.presentation import lie_report
from tipoff.presentation.lies import tell_lies

from .test_any_game import narrator_of


def after(*commands):
    """Di has been told that Ed, a miller, looks guilty. Then come `commands`, and Bo is voted out."""
    script = Script("Bo=mafioso Di=detective Ed=miller Flo=mason Gus=mason Hal=bystander")
    script.do(Speak("Bo", "I am the tracker"))  # by night, so to nobody
    script.votes(Bo="Hal", Di="Ed")
    for command in commands:
        script.do(command)
    with pytest.raises(Refused):
        lie_report.report(script.game)
    game = script.votes(Di="Bo", Ed="Bo", Flo="Bo").game
    return tell_lies(narrator_of(game, game.log), lie_report.report(game)).splitlines()[1:-2]


def test_roles_are_checked_against_cards_and_results_against_what_was_told():
    assert after(
        Speak("Bo", "im the cop, i checked Ed and he is mafia"),
        Speak("Bo", "I am the cop"),
        MakeClaim("Bo", withdrawn=True),
        MakeClaim("Di", "bystander"),
        MakeClaim("Di", "detective", "Ed", "guilty"),
        MakeClaim("Di", None, "Flo", "innocent"),
        MakeClaim("Flo", "mason", "Gus", "mason"),
    ) == [
        "Bo was a mafioso.",
        "❌ Claimed to be a detective. “im the cop, i checked Ed and he is mafia”",
        "❌ Reported: 🔍 Ed looks like mafia. Ed was a miller.",
        "Di was a detective.",
        "🔸 Claimed to be a bystander.",
        "✅ Claimed to be a detective.",
        "✅ Reported: 🔍 Ed looks like mafia. Ed was a miller.",
        "❌ Reported: 🔍 Flo does not look like mafia. Flo was a mason.",
        "Flo was a mason.",
        "✅ Claimed to be a mason.",
        "✅ Reported: 🔍 The role of Gus: mason. Gus was a mason.",
    ]


def test_a_flood_of_claims_leaves_room_for_the_others():
    roles = ["doctor", "detective", "tracker", "watcher", "mason", "miller", "vigilante", "bodyguard"]
    lines = after(*(Speak("Bo", f"I am the {role}") for role in roles), MakeClaim("Ed", "miller"))
    assert len(lines) == lie_report.CLAIMS_OF_A_PLAYER + 3
    assert "bodyguard" in lines[-3]


def test_with_no_claims_there_is_no_heading():
    assert after(Speak("Bo", "good morning")) == []


def test_a_result_that_is_claimed_before_it_is_learnt_is_a_lie():
    script = Script("Bo=mafioso Di=detective Ed=miller Flo=mason Gus=mason Hal=bystander")
    game = script.votes(Bo="Hal", Di="Ed").game
    [learnt] = game.findings
    verdicts = [lie_report.check_result(game, replace(learnt, t=learnt.t + shift)) for shift in (-1, 1)]
    assert verdicts == [lie_report.Verdict.FALSE, lie_report.Verdict.TRUE]
