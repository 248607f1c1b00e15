"""What a person can agree with an agent at night, and that it is done the next day."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from detectors.agents.team.reading import Kind, Step, read
from detectors.speech.claims.board import SeatClaims, claims_board
from games.aliases import ALIASES
from games.engine.commands import Speak

from .tables import Scene

AGENT, PERSON, C, D, E, F, G = ALIASES[:7]
SLEUTH = "mafioso*, mafioso, detective, doctor" + ", bystander" * 7


def reading(text):
    return read(text, "Sam", ("Sam", "Abel", "Vera", "Omar"), frozenset({"Sam", "Abel"}))


def claim(target=None, role=None, guilty=None, actor=None):
    return Step(Kind.CLAIM, target, actor, role, guilty)


@pytest.mark.parametrize(
    ("text", "step"),
    [
        ("tomorrow you claim you checked Vera ok?", claim("Vera")),
        ("claim cop tomorrow and say Vera is mafia", claim("Vera", "detective", True)),
        ("can you fake claim detectve and say you got a guilty on Vera", claim("Vera", "detective", True)),
        ("tmrw tell them you investigated vera and she came back clean", claim("Vera", guilty=False)),
        ("you found Vera guilty last night, got it?", claim("Vera", guilty=True)),
        ("Abel, in the morning claim seer and clear me", claim("Sam", "detective", False, "Abel")),
        ("pretend to be the doctor", claim(role="doctor")),
        ("im gonna say i checked Vera and got mafia", claim("Vera", guilty=True, actor="Sam")),
        ("counterclaim Vera", Step(Kind.CLAIM, rival="Vera")),
        ("don't claim anything", Step(Kind.NO_CLAIM)),
        ("let's both push Vera tomorrow", Step(Kind.PUSH, "Vera")),
        ("let's get Vera lynched", Step(Kind.PUSH, "Vera")),
        ("blame it on Vera in the morning", Step(Kind.PUSH, "Vera")),
        ("vote Vera tomorrow", Step(Kind.PUSH, "Vera")),
        ("throw me under the bus", Step(Kind.PUSH, "Sam")),
        ("don't vote me tomorrow", Step(Kind.SPARE, "Sam")),
        ("tomorrow act like you trust Vera", Step(Kind.DEFEND, "Vera")),
        ("I wouldn't push Vera tomorrow", Step(Kind.SPARE, "Vera", "Sam")),
        ("don't defend me", Step(Kind.DISTANCE, "Sam")),
        ("just vote whoever I vote", Step(Kind.FOLLOW, "Sam")),
        ("make Vera the fall guy", Step(Kind.PUSH, "Vera")),
        ("tell them Vera is innocent", Step(Kind.DEFEND, "Vera")),
        ("can u back up my cop claim", Step(Kind.DEFEND, "Sam")),
        ("lay low", Step(Kind.LIE_LOW)),
        ("kill Vera tomorrow night", Step(Kind.KILL_LATER, "Vera")),
    ],
)
def test_a_plan_is_read_as_one_and_never_as_a_kill(text, step):
    assert (reading(text).steps, reading(text).wishes) == ((step,), {})


@pytest.mark.parametrize(
    ("text", "wishes"),
    [
        ("Vera?", {"Vera": True}),
        ("I say Vera", {"Vera": True}),
        ("Vera claimed cop, kill her", {"Vera": True}),
        ("i think Vera will claim cop tomorrow so kill her", {"Vera": True}),
        ("doc will be on Vera. go Omar", {"Omar": True}),
        ("Omar instead of Vera", {"Omar": True, "Vera": False}),
        ("keep Vera alive", {"Vera": False}),
        ("kill Vera before tomorrow", {"Vera": True}),
        ("I wouldn't kill Vera", {"Vera": False}),
        ("no point killing Vera", {"Vera": False}),
        ("Vera shouldn't die", {"Vera": False}),
        ("killing Vera is a bad idea", {"Vera": False}),
        ("no lets do Vera", {"Vera": True}),
        ("if we kill Vera they'll suspect me", {}),
        ("is Vera the cop?", {}),
        ("Vera is going to push me tomorrow", {}),
    ],
)
def test_talk_of_tonight_is_no_plan(text, wishes):
    assert (reading(text).steps, reading(text).wishes) == ((), wishes)


def night(*lines, roles=SLEUTH, seed=0, **settings):
    """The agent has picked a victim, whom `{}` names in the person's lines. Gives its answers too."""
    table = Scene(roles, seed, phase="night", **settings)
    table.wait(18)
    table.first_pick, answers = table.choices[AGENT], []
    for line in lines:
        table.do(Speak(PERSON, line.format(table.first_pick)))
        answers.append(table.wait(20)[0])
    return table, answers


def story(table):
    seat = claims_board(table.game.view(None)).get(AGENT, SeatClaims())
    return seat.role, [(report.target, report.guilty) for report in seat.reports]


@pytest.mark.parametrize("seed", [0, 1, 2, 3])
@pytest.mark.parametrize("skill", ["beginner", "expert"])
def test_it_agrees_to_claim_a_result_spares_that_player_and_tells_it_the_next_day(seed, skill):
    roles = SLEUTH.replace("detective", "bulletproof detective")
    table, (answer,) = night("tomorrow you claim you checked {} ok?", roles=roles, seed=seed, skill=skill)
    assert answer.act == "agree"
    assert table.finish_phase()[AGENT].target not in (table.first_pick, None)
    table.restart()
    assert table.finish_phase()[AGENT].target == table.first_pick
    assert story(table) == ("detective", [(table.first_pick, True)])


def test_one_line_can_settle_both_tonight_and_tomorrow():
    table, _ = night(f"kill {E} and tomorrow say you checked me and I'm clean")
    assert table.finish_phase()[AGENT].target == E
    table.finish_phase()
    assert story(table) == ("detective", [(PERSON, False)])


@pytest.mark.parametrize(("line", "voted"), [(f"we push {G} tomorrow", G), ("bus me tomorrow", PERSON)])
def test_it_pushes_whom_it_agreed_to(line, voted):
    table, (answer,) = night(line)
    table.finish_phase()
    assert (answer.act, table.finish_phase()[AGENT].target) == ("agree", voted)
    assert any(it.target == voted and it.act == "accuse" for it in table.game.lines)


def test_it_keeps_its_word_not_to_vote_for_a_teammate_who_is_lost():
    def vote(*lines):
        table, _ = night(f"kill {E}", *lines)
        table.finish_phase()
        table.claim(C, "detective", PERSON, "guilty")
        return table.finish_phase()[AGENT].target

    assert vote() == PERSON != vote("whatever happens don't vote me tomorrow")


def test_a_plan_that_is_called_off_is_not_carried_out():
    table, _ = night(f"kill {E}. tomorrow claim doctor", "never mind")
    table.finish_phase()
    table.finish_phase()
    assert story(table)[0] != "doctor"


@pytest.mark.parametrize(
    ("roles", "line", "word"),
    [
        ("mafioso*, mafioso" + ", bystander" * 7, "tomorrow you claim you checked {} ok?", "no detective"),
        (SLEUTH, "claim tracker tomorrow", "no tracker"),
        (SLEUTH, "claim doctor and say you checked {}", "doctor"),
        ("mafioso*, mafioso, innocent child" + ", bystander" * 6, f"push {C} tomorrow", C.lower()),
    ],
)
def test_it_objects_to_a_plan_that_cannot_work_and_says_why(roles, line, word):
    _, (answer,) = night(line, roles=roles)
    assert answer.act != "agree"
    assert word in answer.text.lower()


def test_of_two_agents_one_claims_and_the_other_backs_it():
    table, _ = night(
        f"kill {F}. someone claim you checked {G} tomorrow", roles=SLEUTH.replace("doctor", "goon*")
    )
    table.finish_phase()
    votes = table.finish_phase()
    assert len(claims_board(table.game.view(None))) == 1
    assert votes[AGENT].target == votes[D].target == G


def test_experts_plan_the_day_that_can_win_and_carry_it_out():
    def planned(skill):
        table = Scene("mafioso*, mafioso*, bulletproof cop" + ", bystander" * 4, skill=skill)
        table.skip_day()
        plans = [line for line in table.wait(59) if line.act == "remark"]
        table.finish_phase()
        votes = table.finish_phase()
        board = claims_board(table.game.view(None))
        return [
            (board[it.player].reports[0].target, votes[AGENT].target, votes[PERSON].target)
            == (it.target,) * 3
            for it in plans
        ]

    assert (planned("expert"), planned("casual")) == ([True], [])


def test_a_mason_agrees_to_a_vote_and_not_to_a_lie():
    table = Scene("mason*, mason, mafioso, cop" + ", bystander" * 5, phase="night")
    table.wait(18)
    acts = []
    for line in (f"let's vote {G} tomorrow", "claim cop tomorrow"):
        table.do(Speak(PERSON, line))
        acts += [it.act for it in table.wait(20)]
    table.finish_phase()
    assert acts == ["agree", "defend_self"]
    assert table.finish_phase()[AGENT].target == G


WORDS = f"tomorrow tonight claim cop doc checked kill push don't me you i'll and , {C} {AGENT} @9 her"


@settings(max_examples=25)
@given(st.lists(st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=7).map(" ".join), max_size=3))
def test_no_talk_costs_the_kill_or_the_vote(lines):
    table = Scene(
        "mafioso*, mafioso, detective, doctor" + ", bystander" * 3, phase="night", seconds={"day": 20}
    )
    for line in lines:
        table.do(Speak(PERSON, line))
        table.wait(12)
    assert table.finish_phase()[AGENT].target
    assert table.finish_phase()[AGENT].target


def test_it_does_not_push_a_player_whom_the_detective_has_since_cleared():
    table, _ = night(f"kill {E}, we push {G} tomorrow")
    table.finish_phase()
    table.claim(C, "detective", G, "innocent")
    assert table.finish_phase()[AGENT].target != G


@pytest.mark.parametrize(("answer", "kills"), [("tonight", True), ("tomorrow", False)])
def test_it_asks_what_an_unknown_order_means_and_takes_the_answer(answer, kills):
    table, (question, _) = night(f"lets bamboozle {G}", answer)
    assert table.first_pick != G
    assert G.lower() in question.text.lower()
    assert question.act == "other"
    assert (table.finish_phase()[AGENT].target == G) == kills
    assert kills or table.finish_phase()[AGENT].target == G
