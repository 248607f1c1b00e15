"""The name matcher, as commands and the chat reader call it."""

import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from detectors.speech.names import find, mentions, named, suggest
from games.engine.text import table_name

ID_NAME = "<@123456789012345678>"
TABLE = (
    *("xX_Bob_Xx", "big tony", "José", "Zephyrine", ID_NAME, "田中太郎", "김민수", "王小明", "アン", "Иван"),
    *("Łukasz", "ᴍɪʀᴀ", "K\u0430ren", "xxlunaxx", "Li Wei", "Bo99", "राम", "محمد", "สมชาย", "Michael"),
)
AS_TYPED = [
    ("bob", "xX_Bob_Xx"),
    ("tony", "big tony"),
    ("BigTony", "big tony"),
    ("jose", "José"),
    ("Jose\u0301", "José"),
    ("\uff2a\uff2f\uff33\uff25", "José"),
    ("\U0001d433\U0001d41e\U0001d429\U0001d421", "Zephyrine"),
    ("@zephyrine", "Zephyrine"),
    ("_Zephyrine_", "Zephyrine"),
    ("||**zephyrine**||", "Zephyrine"),
    ("Zephy\u200brine", "Zephyrine"),
    ("zephyrnie", "Zephyrine"),
    ("Zephyrineさん", "Zephyrine"),
    (ID_NAME, ID_NAME),
    ("田中太郎さんが", "田中太郎"),
    ("田中さん", "田中太郎"),
    ("김민수가", "김민수"),
    (unicodedata.normalize("NFD", "김민수"), "김민수"),
    ("민수는", "김민수"),
    ("小明", "王小明"),
    ("ｱﾝ", "アン"),
    ("иваном", "Иван"),
    ("lukasz", "Łukasz"),
    ("mira", "ᴍɪʀᴀ"),
    ("karen", "K\u0430ren"),
    ("luna", "xxlunaxx"),
    ("li", "Li Wei"),
    ("bo", "Bo99"),
    ("राम", "राम"),
    ("مُحَمَّد", "محمد"),
    ("สมชาย", "สมชาย"),
    ("mike", "Michael"),
]


def alone(*players):
    return dict.fromkeys(players, ())


@pytest.mark.parametrize(("typed", "player"), AS_TYPED)
def test_commands_menus_and_chat_find_a_name_as_it_is_typed(typed, player):
    assert find(typed, alone(*TABLE)) == (player,)
    assert suggest(typed, alone(*TABLE))[0] == player
    assert named(f"é so {typed} then", TABLE) == (player,)


@pytest.mark.parametrize(
    ("typed", "players", "expected"),
    [
        ("sam", ("Sam 2", "Sam", "Samuel"), ("Sam",)),
        ("sam2", ("Sam 2", "Sam"), ("Sam 2",)),
        ("sam 3", ("Sam 2", "Sam"), ()),
        ("erin", ("Erin Park", "Erin Cole", "Bo"), ("Erin Park", "Erin Cole")),
        ("erin c", ("Erin Park", "Erin Cole"), ("Erin Cole",)),
        ("erin smith", ("Erin Park", "Bo"), ()),
        ("jose", ("José", "Jose"), ("Jose",)),
        ("jose", ("José", "Josè"), ("José", "Josè")),
        ("\u0410na", ("Ana", "\u0410na 2"), ("Ana", "\u0410na 2")),
        ("@everyone", ("everyone", "@everyone"), ("@everyone",)),
        ("chris", ("Christina", "Christopher"), ("Christina", "Christopher")),
        ("ivan", ("Иван", "Олег"), ("Иван",)),
        ("🔥", ("🔥Bo🔥", "Cy"), ("🔥Bo🔥",)),
        ("mark", ("Mary", "Bo"), ()),
        ("ian", ("Brian", "Bo"), ()),
        ("no", ("Nora", "Bo"), ()),
        ("skip", ("Skipper", "Bo"), ()),
        ("nobody", ("Nobody (player)", "Bo"), ()),
        ("<@123456789012345679>", (ID_NAME, "Bo"), ()),
        ("", ("Bo",), ()),
        ("@", ("Bo",), ()),
    ],
)
def test_a_command_asks_or_refuses_rather_than_guess(typed, players, expected):
    assert find(typed, alone(*players)) == expected


def test_a_substitute_is_found_by_either_name_but_never_hides_a_seat():
    names = {"Di": ["Zed"], "Bo": ["Cy"], "Cy": []}
    assert find("zed", names) == find("di", names) == ("Di",)
    assert find("Cy", names) == ("Cy",)
    assert suggest("z", names) == ["Di"]


def test_suggestions_are_everyone_at_first_and_then_the_best_first():
    names = alone("Diana", "Bo", "Anabel", "Ana")
    assert suggest("", names) == list(names)
    assert suggest("a", names) == ["Anabel", "Ana", "Diana"]
    assert suggest("ana", names) == ["Ana", "Anabel", "Diana"]


@pytest.mark.parametrize(
    ("text", "player", "is_named"),
    [
        ("I am not the mafia", "Not The Mafia", False),
        ("Not the mafia, I swear", "Not The Mafia", False),
        ("so Not The Mafia lied", "Not The Mafia", True),
        ("vote not the mafia", "Not The Mafia", True),
        ("the vote will end soon", "Will", False),
        ("my will is short", "Will", False),
        ("Will you vote?", "Will", False),
        ("its will for sure", "Will", True),
        ("Will, your turn", "Will", True),
        ("before I vote I want proof", "I", False),
        ("why? really?", "?", False),
        ("a wolf among us", "DarkWolf", False),
        ("アンケートです", "アン", False),
        ("明天见", "明", False),
        ("明さんが怪しい", "明", True),
        ("我觉得小明是坏人", "王小明", True),
        ("他不是好人吧", "我是好人", False),
        ("ผมว่าสมชายโกหก", "สมชาย", True),
        ("أنا ومحمد", "محمد", True),
        ("रामायण", "राम", False),
    ],
)
def test_an_ordinary_word_is_a_name_only_where_a_name_would_stand(text, player, is_named):
    assert bool(named(text, (player, "Bo"))) == is_named


@given(st.lists(st.text(max_size=12) | st.sampled_from(TABLE), min_size=1, max_size=6), st.text(max_size=30))
def test_every_seat_is_found_by_its_own_name_and_any_text_is_safe(wanted, text):
    players = []
    for name in wanted:
        players.append(table_name(name, players))
    names = alone(*players)
    for player in players:
        assert find(player, names) == (player,) == tuple(suggest(player, names)[:1])
    assert set(find(text, names)) <= set(suggest(text, names))
    line = f"{text} @{players[0]}{text}"
    edges = [edge for found in mentions(line, tuple(players)) for edge in (found.start, found.end)]
    assert all(0 <= edge <= len(line) for edge in edges)


@given(st.sampled_from(AS_TYPED), st.text("é\u0301\u200b ﬃ…🔥", max_size=8))
def test_a_mention_covers_the_name_as_it_was_written(case, before):
    typed, player = case
    line = f"{before} {typed}, hello"
    (found,) = mentions(line, TABLE)
    assert found.players == (player,)
    assert line[found.start : found.end] in typed
    assert named(line[: found.start] + line[found.end :], TABLE) == ()


def test_parts_too_many_to_check_for_typos_are_still_found_as_spelt():
    parts = [f"Z{first}{second}qx" for first in "bcdfghjklm" for second in "bcdfghjklm"]
    players = [" ".join(parts[at : at + 10]) for at in range(0, 100, 10)]
    assert [named(f"vote {part}", players) for part in parts[::10]] == [(player,) for player in players]
