"""What agents believe, when they claim, how they lie, and whom they spare."""

import pytest

from detectors import catalog
from detectors.agents import make_agent
from detectors.agents.memory import Memory
from detectors.agents.opinions import Opinions
from detectors.agents.roles import disclosure
from detectors.interface import DetectorError
from detectors.speech.claims.board import claims_board
from games.aliases import ALIASES
from games.engine.commands import Expire, Speak
from games.engine.events import Finding, Handover, Will
from games.engine.views import public_view
from games.seats import Turn

from .tables import Scene, played

A, B, C, D, E, F, G, H, J = ALIASES[:9]
SEEDS = range(4)
TOWN = ", bystander" * 5


def memory_of(table, player, seed=0):
    view = table.game.view(player)
    memory = Memory(player, seed, view)
    memory.catch_up(view)
    return memory


def opinions_of(table, player, seed=0):
    return Opinions(memory_of(table, player, seed), Turn(table.game, player, table.now))


def board(table):
    return claims_board(table.game.view(None))


def checked(roles, target, **settings):
    """The day after the detective in seat A has checked `target`."""
    table = Scene(roles, phase="night", **settings)
    table.wait(59.5)
    table.choose(A, "investigate", target)
    table.finish_phase()
    return table


def vote_out(table, player, voters):
    for voter in voters:
        table.choose(voter, "vote", player)
    table.finish_phase()
    assert player not in table.game.alive


def test_every_seat_believes_what_its_hint_says_from_one_reading_of_the_log():
    table = checked("detective*, mafioso*, mafioso*, doctor*" + ", bystander*" * 5, D, skill="casual")
    table.wait(140)
    detector = catalog.load("fused")
    for player in (A, B, D, E):
        opinions = opinions_of(table, player)
        hint = detector.rank(public_view(table.game.record(), player))
        if player not in board(table):
            assert {it.player: opinions.chance(it.player) for it in hint.suspects} == pytest.approx(
                {it.player: it.p for it in hint.suspects}
            )
    assert memory_of(table, A).history is memory_of(table, B).history


def test_its_reasons_give_away_no_result_until_it_has_claimed():
    table = checked("detective, mafioso, mafioso, doctor" + TOWN, B)
    hidden = opinions_of(table, A)
    assert (hidden.chance(B), hidden.reasons(B)) == (1, [])
    table.claim(A, "detective", B, "guilty")
    assert [it.key for it in opinions_of(table, A).reasons(B)] == ["reason.own_result"]
    assert [it.key for it in opinions_of(table, E).reasons(B)] == ["reason.reported_by_claimant"]
    assert "reason.claim_uncontested" in [it.key for it in opinions_of(table, E).reasons_for(A)]


@pytest.mark.parametrize("skill", ["casual", "expert"])
@pytest.mark.parametrize("seed", SEEDS)
def test_a_proven_detective_is_believed_against_a_counterclaim(seed, skill):
    table = Scene("detective, mafioso, mafioso, doctor*" + ", bystander*" * 5, seed, skill=skill)
    table.claim(A, "detective", B, "guilty")
    vote_out(table, B, [A])
    table.finish_phase()
    table.do(Speak(A, f"i checked {C} and got mafia"))
    table.wait(10)
    table.do(Speak(C, f"no i am the detective. i checked {A} and got mafia"))
    table.choose(C, "vote", A)
    assert {vote.target for voter, vote in table.finish_phase().items() if voter != C} == {C}


@pytest.mark.parametrize(
    ("others", "settings", "claims"),
    [
        ("doctor, mafioso", {}, True),
        ("bystander, mafioso", {}, False),
        ("doctor, roleblocker", {}, False),
        ("doctor, mafioso", {"skill": "casual"}, False),
    ],
)
def test_a_detective_with_a_clean_result_claims_only_if_it_can_be_kept_alive(others, settings, claims):
    table = checked(f"detective*, mafioso, {others}" + TOWN, E, **settings)
    table.wait(100)
    assert (A in board(table)) == claims


def test_a_power_claims_on_the_day_that_decides_and_not_before():
    def claims(bystanders):
        table = Scene("tracker*, mafioso, mafioso" + ", bystander" * bystanders, phase="night")
        table.finish_phase()
        table.wait(100)
        return A in board(table)

    assert (claims(3), claims(6)) == (True, False)


def test_whether_it_answers_a_call_to_claim_does_not_depend_on_its_role():
    def answers(roles):
        table = Scene(roles)
        return [disclosure.asked_to_claim(memory_of(table, player)) for player in (A, B, D)]

    assert {it.name for it in answers("detective, mafioso, mafioso" + TOWN)} == {"refuse_claim"}
    claims = answers("detective, mafioso, mafioso" + ", bystander" * 3)
    assert [claims[0].role, claims[2].role] == ["detective", "bystander"]
    assert claims[1].role in ("detective", "bystander")


@pytest.mark.parametrize("seed", SEEDS)
def test_a_false_detective_adds_one_result_a_night_and_never_goes_back_on_one(seed):
    table = Scene("mafioso*, mafioso, bulletproof cop, innocent child" + TOWN, seed, seconds={"day": 60})
    table.claim(A, "detective")
    told = ()
    for nights in range(3):
        table.wait(59)
        seat = board(table)[A]
        assert (seat.role, len(seat.reports), seat.reports[: len(told)]) == ("detective", nights, told)
        assert all(it.target in table.game.alive and it.target != D for it in seat.reports[len(told) :])
        told = seat.reports
        table.skip_day()
        table.finish_phase()


@pytest.mark.parametrize(("others", "excuse"), [("bystander", "detective"), ("miller", "miller")])
def test_a_mafioso_exposed_by_a_settled_detective_finds_the_best_excuse_in_play(others, excuse):
    table = Scene(f"mafioso*, bulletproof detective, mafioso, {others}" + TOWN * 2, seed=1)
    table.claim(B, "detective")
    table.now = table.game.deadline
    table.do(Expire(table.game.phase_number))
    table.finish_phase()
    table.claim(B, None, A, "guilty")
    table.wait(30)
    assert board(table)[A].role == excuse


def test_the_mafia_kill_a_cleared_player_and_not_a_detective_whom_a_doctor_would_save():
    for seed in SEEDS:
        table = Scene("mafioso*, detective, doctor, mafioso" + TOWN, seed)
        table.claim(B, "detective", F, "innocent")
        table.now = table.game.deadline  # the agent sits the day out
        table.do(Expire(table.game.phase_number))
        assert table.finish_phase()[A].target == F


def test_a_detective_checks_the_player_of_whom_it_would_learn_most():
    table = Scene("detective*, tracker, mafioso, mafioso, innocent child" + TOWN)
    table.claim(B, "tracker")
    table.claim(C, "tracker")
    table.skip_day()
    assert table.finish_phase()[A].target in (B, C)


@pytest.mark.parametrize("masked", [False, True])
@pytest.mark.parametrize("role", ["mafioso", "serial killer"])
def test_no_person_is_killed_before_they_have_had_a_day(role, masked):
    people = ALIASES[1:8]
    table = Scene(f"{role}*, mafioso" + ", bystander" * 7, phase="night", people=people, masked=masked)
    assert table.finish_phase()[A].target == J
    table.skip_day()
    assert table.finish_phase()[A].target in people


def test_with_only_people_to_choose_from_nobody_is_killed_on_the_first_night():
    table = Scene("mafioso*, mafioso*" + TOWN, phase="night", people=ALIASES[2:7])
    assert {vote.target for vote in table.finish_phase().values()} == {None}
    assert table.game.outs == []


def test_it_leaves_the_killing_of_a_newcomer_to_the_person_who_wants_it():
    table = Scene("mafioso*, mafioso" + TOWN, phase="night", people=[B, C])
    table.wait(20)
    table.choose(B, "kill", C)
    assert table.finish_phase()[A].target is None
    assert [out.player for out in table.game.outs] == [C]


def test_a_person_who_takes_over_a_seat_gets_a_day_too():
    table = Scene("mafioso*, detective" + TOWN, people=[B])
    table.claim(B, "detective")
    table.wait(140)
    table.game.apply(Handover(t=table.now, player=B, to="person"))
    table.skip_day()
    assert table.finish_phase()[A].target != B


@pytest.mark.parametrize("wills", [False, True])
def test_a_detective_killed_at_night_leaves_its_results_in_its_will(wills):
    table = Scene("detective*, mafioso, mafioso" + TOWN + ", bystander", phase="night", wills=wills)
    table.wait(59.5)
    table.choose(A, "investigate", E)
    table.finish_phase()
    table.skip_day()
    table.choose(B, "kill", A)
    table.finish_phase()
    assert any(isinstance(event, Will) for event in table.game.log) == wills
    if wills:
        assert [(it.target, it.guilty) for it in board(table)[A].reports] == [(E, False)]


@pytest.mark.parametrize(("theme", "word"), [("mafia", "detective"), ("werewolf", "seer")])
def test_a_liars_will_has_the_role_that_it_claimed_after_writing_it(theme, word):
    table = Scene("mafioso*, detective, mafioso" + TOWN, seed=1, wills=True, theme=theme)
    table.wait(100)
    table.claim(A, "detective")
    vote_out(table, A, [B, C, D, E])
    (will,) = (event for event in table.game.log if isinstance(event, Will) and event.audience is None)
    assert will.text.startswith(f"My role is {word}.")


def test_wills_hold_only_true_results_or_the_story_told():
    game = played("mafia", 9, 3, setup="intrigue", wills=True, hide_roles=True, seconds={"day": 40})
    found = {(it.player, it.target, it.guilty) for it in game.log if isinstance(it, Finding)}
    read_out = [it.player for it in game.log if isinstance(it, Will) and it.audience is None]
    seats = claims_board(public_view(game.record()))
    assert read_out
    for player in read_out:
        role = game.role_of(player)
        assert seats[player].role == role.id if role.honest else seats[player].role != role.id
        assert not role.honest or {(player, it.target, it.guilty) for it in seats[player].reports} <= found


def test_the_lower_the_skill_the_more_often_it_votes_past_the_evidence():
    def right(skill):
        table = Scene("bystander, mafioso, mafioso" + TOWN, skill=skill)
        table.do(Speak(B, "maybe i did it, you'll never catch me"))
        return sum(opinions_of(table, A, seed).top == B for seed in range(40))

    assert right("expert") > right("casual") > right("beginner")
    with pytest.raises(DetectorError, match="beginner, casual, expert"):
        make_agent(A, 0, skill="grandmaster")


@pytest.mark.parametrize(
    ("lines", "key"),
    [
        ([f"{C} is mafia", f"vote {C}", f"{C} is so sus", f"its {C}, vote {C}", f"{C} is lying"], "hounded"),
        (["i am the doctor", "ok fine, i am the detective"], "changed_claim"),
        ([f"{C} who voted for {D}?", f"{C} what is 15% of 200", f"{C} who do you suspect"] * 2, None),
    ],
)
def test_tricks_count_against_a_player_and_questions_do_not(lines, key):
    table = Scene("bystander, mafioso, doctor, detective, mafioso" + TOWN)
    for line in lines:
        table.do(Speak(B, line))
    keys = {it.key.removeprefix("reason.") for it in opinions_of(table, A).reasons(B)}
    assert keys & {"hounded", "changed_claim"} == ({key} if key else set())
    assert (B in memory_of(table, A).aims) == (key == "hounded")
