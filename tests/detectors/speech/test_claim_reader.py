import tomllib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from detectors.speech.claims.board import claims_board
from detectors.speech.claims.reader import FOLLOW_UP_SECONDS, ClaimReader
from detectors.speech.claims.writing import in_words
from games.engine.claims import check_claim
from games.engine.events import Claim, Phase, Say
from games.engine.transcript import Transcript
from games.mafia import Mafia
from games.mafia.roles import ROLES

PLAYERS = ("Ana", "Bo", "Cy", "Di", "Ed")
WORDINGS = tomllib.loads(Path(__file__).with_name("claim_wordings.toml").read_text("utf-8"))
WORDS = sorted({word for lines in WORDINGS.values() for line in lines for word in line.split()})


def said(lines):
    parts = (line.rpartition("> ") if line[2:4] == "> " else ("Ana", "", line) for line in lines.split(" | "))
    return [Say(t=t, player=player, text=text) for t, (player, _, text) in enumerate(parts)]


def anas_board(events, players=PLAYERS):
    seat = claims_board(Transcript(game="mafia", players=players, deceivers=1, events=tuple(events))).get(
        "Ana"
    )
    if seat is None:
        return ""
    found = {"track": "visited", "watch": "visited_by"}
    reports = [
        " ".join(
            [it.target, found.get(it.ability) or it.result or ("innocent", "guilty")[it.guilty], *it.seen]
        )
        for it in seat.reports
    ]
    return ", ".join(filter(None, [seat.role, *reports]))


@pytest.mark.parametrize("board", WORDINGS)
def test_claims_are_read_as_people_type_them_and_nothing_else_is(board):
    read = {lines: anas_board(said(lines)) for lines in WORDINGS[board]}
    assert {lines: found for lines, found in read.items() if found != board} == {}


def test_the_wordings_claim_every_role():
    assert set(ROLES) <= set(WORDINGS)


def test_a_follow_up_comes_soon_and_in_the_same_phase():
    claim, report = said("I'm the cop | Bo is mafia")
    late = Say(t=FOLLOW_UP_SECONDS + 1, player="Ana", text=report.text)
    assert anas_board([claim, late]) == anas_board([claim, Phase(t=0, phase="day"), report]) == "detective"


@pytest.mark.parametrize(
    ("lines", "board"),
    [
        ("I'm the hunter", "hunter"),
        ("im cop, Hunter is mafia", "detective, Hunter guilty"),
        ("guilty on stephaine", "Stephanie Park guilty"),
        ("I checked @小明: town", "小明 innocent"),
        ("I checked copper and he's innocent", "Copper innocent"),
    ],
)
def test_targets_are_found_by_the_name_matcher_and_names_hide_no_role(lines, board):
    assert anas_board(said(lines), ("Ana", "Hunter", "Copper", "Stephanie Park", "小明")) == board


def test_a_claim_is_found_at_the_end_of_the_longest_post():
    post = "Bo is mafia, and the cop should check him. " * 90 + "I am the doctor."
    assert anas_board(said(post)) == "doctor"


@given(
    st.lists(st.lists(st.sampled_from(WORDS) | st.text(max_size=4), max_size=14).map(" ".join), max_size=4)
)
def test_whatever_is_read_could_have_been_claimed_by_command(texts):
    reader = ClaimReader(PLAYERS)
    for text in ["I'm the cop, guilty on Bo", *texts]:
        for claim in reader.add(Say(t=0, player="Ana", text=text)):
            check_claim(claim, PLAYERS, Mafia.claimable_results)
            assert claim.role in (None, *ROLES)


def test_a_command_put_into_words_is_read_as_the_same_claim():
    report = Claim(t=0, player="Ana", role="detective", target="Bo", result="guilty")
    commands = [[Claim(t=0, player="Ana", role=role)] for role in ROLES]
    for result, kind in Mafia.claimable_results.items():
        for seen in [(), ("Cy",), ("Cy", "Di", "Ed")] if kind.lists_players else [()]:
            commands.append([Claim(t=0, player="Ana", target="Bo", result=result, seen=seen)])
    commands += [[report, Claim(t=1, player="Ana", target=target, withdrawn=True)] for target in ("Bo", None)]
    boards = {" | ".join(map(in_words, claims)): anas_board(claims) for claims in commands}
    assert {lines: anas_board(said(lines)) for lines in boards} == boards
