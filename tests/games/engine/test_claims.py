import json

import pytest

from games import jsonl
from games.engine.commands import MakeClaim, Mute, Refused, SetPause, WriteWill
from games.engine.events import Claim, Will
from games.engine.phrases import names, phrase
from games.engine.views import public_view

from ..scripts import TOWN, Script, day

HEADER = {"type": "game", "game": "mafia", "players": ["Ana", "Bo", "Cy", "Di"], "deceivers": 1}


def loaded(*rows, **header):
    return jsonl.loads("\n".join(map(json.dumps, [HEADER | header, *rows])))


def test_anyone_may_claim_any_role_and_result_in_public():
    script = day("mafioso doctor")
    [claim] = script.do(MakeClaim("mafioso", "Odd-night COP", "doctor", "guilty"))
    assert claim == Claim(t=0, player="mafioso", role="detective", target="doctor", result="guilty")
    assert public_view(script.game.record()).events[-1] == claim
    assert script.game.narration.event(claim) == [
        phrase("claim.role", player=names("mafioso"), role=phrase("role.detective")),
        phrase(
            "claim.report", player=names("mafioso"), finding=(phrase("found.guilty", target=names("doctor")),)
        ),
    ]


def test_every_result_and_withdrawal_is_told():
    script = day("mafioso doctor")
    commands = [MakeClaim("mafioso", target="doctor", result=it) for it in script.game.claimable_results]
    commands += [MakeClaim("mafioso", target=target, withdrawn=True) for target in ("doctor", None)]
    told = [script.game.narration.event(*script.do(command)) for command in commands]
    assert all(len(phrases) == 1 for phrases in told)
    assert len(set(map(repr, told))) == len(commands)


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({}, "claim_empty"),
        ({"role": "astronaut"}, "role_unknown"),
        ({"role": "cop", "target": "doctor"}, "claim_incomplete"),
        ({"result": "guilty"}, "claim_incomplete"),
        ({"role": "cop", "seen": ("doctor",)}, "claim_incomplete"),
        ({"target": "doctor", "result": "tall"}, "claim_result_unknown"),
        ({"target": "doctor", "result": "guilty", "seen": ("doctor",)}, "claim_lists_nobody"),
        ({"target": "doctor", "result": "visited", "seen": ("Zed",)}, "unknown_player"),
        ({"target": "Zed", "withdrawn": True}, "unknown_player"),
        ({"target": "mafioso", "result": "innocent"}, "self_target"),
        ({"role": "cop", "withdrawn": True}, "claim_and_withdrawal"),
        ({"role": "cop", "phase_number": 0}, "phase_over"),
    ],
)
def test_a_claim_that_makes_no_sense_is_refused(fields, reason):
    with pytest.raises(Refused, match=reason):
        day("mafioso doctor").do(MakeClaim("mafioso", **fields))


def test_only_a_seat_that_may_speak_to_everyone_may_claim():
    muted, paused = day("mafioso doctor"), day("mafioso doctor")
    muted.do(Mute("doctor", True))
    paused.do(SetPause(True))
    for script, player, reason in [
        (Script(f"mafioso doctor {TOWN}"), "mafioso", "claim_not_now"),
        (Script(f"mafioso doctor {TOWN}"), "doctor", "claim_not_now"),
        (Script(f"mafioso doctor {TOWN}").votes(mafioso="doctor"), "doctor", "you_are_out"),
        (Script("pirate villager_1 villager_2 villager_3", "pirate", "talk"), "pirate", "no_claims"),
        (muted, "doctor", "muted"),
        (paused, "doctor", "paused"),
    ]:
        with pytest.raises(Refused, match=reason):
            script.do(MakeClaim(player, "villager"))


def test_a_flood_of_claims_is_cut_off():
    script = day("mafioso")
    for _ in range(200):
        script.do(MakeClaim("mafioso", "cop"))
    with pytest.raises(Refused, match="too_many_moves"):
        script.do(MakeClaim("mafioso", "cop"))


def test_a_will_is_evidence_only_once_it_is_read_out():
    script = Script(f"mafioso doctor {TOWN}", wills=True)
    script.do(WriteWill("doctor", "I saved nobody"))

    def wills():
        return [e.text for e in public_view(script.game.record(), "doctor").events if isinstance(e, Will)]

    assert wills() == []
    script.votes(mafioso="doctor")
    assert wills() == ["I saved nobody"]


def test_a_file_may_spell_a_claim_freely_and_need_not_mark_what_is_private():
    claim = {"type": "claim", "player": "ana", "role": "2-shot Cop", "target": "BO", "result": "Guilty"}
    record = loaded(
        claim | {"t": 1},
        {"type": "will", "t": 2, "player": "Bo", "text": "I am the cop"},
        {"type": "out", "t": 3, "player": "Ana", "by": "vote"},
        claim | {"t": 4},
        {"type": "phase", "t": 5, "phase": "night"},
        claim | {"t": 6, "player": "Cy"},
    )
    assert [event for event in public_view(record).events if isinstance(event, Claim | Will)] == [
        Claim(t=1, player="Ana", role="detective", target="Bo", result="guilty")
    ]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({}, "a claim needs"),
        ({"role": "astronaut"}, "unknown role"),
        ({"target": "Bo"}, "needs both"),
        ({"target": "Ana", "result": "gun"}, "another player"),
        ({"target": "Zed", "result": "gun"}, "not one of the players"),
        ({"target": "Bo", "result": "tall"}, "the results are guilty, innocent"),
        ({"target": "Bo", "result": "gun", "seen": ["Cy"]}, 'no "seen"'),
        ({"role": "cop", "withdrawn": True}, "a withdrawn claim"),
    ],
)
def test_a_bad_claim_in_a_file_is_named(fields, message):
    with pytest.raises(jsonl.TranscriptError, match=f"line 2: .*{message}"):
        loaded({"type": "claim", "t": 1, "player": "Ana", **fields})
