"""The names that seats get."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.engine.text import MAX_NAME, table_name

# Cyrillic and Greek letters, and digits, that look like these Latin letters.
TWINS = {
    "A": "\u0410\u0391",
    "B": "\u0412\u0392",
    "a": "\u0430",
    "e": "\u0435",
    "o": "\u043e\u03bf",
    "O": "0\u041e",
    "l": "I1|\u0406\u05d5",
    "p": "\u0440\u03c1",
    "ë": "\u0451",
}


@given(st.text(list(TWINS), min_size=1, max_size=MAX_NAME), st.data())
def test_a_name_that_looks_like_another_gets_a_number(name, data):
    twin = "".join(data.draw(st.sampled_from(letter + TWINS[letter])) for letter in name)
    assert table_name(twin, [name]).endswith(" 2")


@pytest.mark.parametrize(
    ("one", "other"),
    [("Ana", "ANA"), ("Ana", "Ana\ufe0f"), ("Ana", "A\u200bna"), ("Tom", "Torn"), ("علي", "علي\u034f")],
)
def test_case_and_invisible_marks_are_no_difference(one, other):
    assert table_name(other, [one]).endswith(" 2")


def test_honestly_different_names_are_left_alone():
    names = "Иван Иванна Инна Анна Anna Нина Nina "
    names += "李明 黎明 李鸣 राम रमा रोम José Jose Ian Lan Ali All 김민수 김민숙"
    for name in names.split():
        assert table_name(name, set(names.split()) - {name}) == name


@pytest.mark.parametrize(
    ("wanted", "given_name"),
    [
        ("Nobody", "Nobody (player)"),
        ("n\u043ebody.", "n\u043ebody. (player)"),
        ("Erased 2", "Erased 2 (player)"),
        ("[erased]", "[erased] (player)"),
        ("Bo 🤖", "Bo"),
        ("Bo🤖\ufe0f", "Bo"),
        ("🤖", "Player"),
        ("Bo (host)", "Bo"),
        ("Bo \uff08H\u041eST\uff09 🤖", "Bo"),
        ("Nobody (host)", "Nobody (player)"),
        ("Nobody Special", "Nobody Special"),
        ("ghost", "ghost"),
    ],
)
def test_no_name_imitates_what_the_bot_shows(wanted, given_name):
    assert table_name(wanted, []) == given_name


PIECES = st.sampled_from(["(ho", "st)", "(host)", "🤖", "Nobody", " ", "\u200b", "\u0301", "x" * 30, "2"])


@given(st.lists(st.lists(PIECES | st.text(max_size=3), max_size=5).map("".join), max_size=6))
def test_any_names_come_out_visible_short_and_distinct(wanted):
    players = []
    for name in wanted * 2:
        players.append(table_name(name, players))
    assert len({player.casefold() for player in players}) == len(players)
    for player in players:
        assert 0 < len(player) <= MAX_NAME
        assert player == player.strip() != "Nobody"
        assert "🤖" not in player
        assert "(host)" not in player
