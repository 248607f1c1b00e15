"""What an erasure takes from a stored game, and what it leaves."""

import json
import re
from contextlib import aclosing
from typing import get_args

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec import inspect

from detectors.inference.wording import quote
from games.engine import events as ev
from games.engine.phrases import names, phrase
from games.mafia import MafiaSettings
from tests.bot.presentation.made_up_language import MADE_UP
from tipoff.presentation.catalogue import languages
from tipoff.presentation.words import Words
from tipoff.store.archive import Archive, events_statement
from tipoff.store.database import Database
from tipoff.store.privacy import personal_data
from tipoff.store.records import Holder, Onlooker, TableRecord

GONE = "[erased]"
# Common words, parts of one another, and scripts without spaces. Each has ways to refer to it, and none of
# the ordinary lines refers to any.
PEOPLE = {
    "Not The Mafia": ["so {} lied", "vote {}", "@{} hi"],
    "I": ["@{} hello", "vote {}"],
    "The Rock": ["{} is sus", "ask {} then", "@{}"],
    "Will": ["vote {}", "{} is lying", "I think {} knows", "{}, your turn"],
    "day": ["@{} hello"],
    "?": ["@{} hello"],
    "Sam": ["{} is odd", "not {}!", "**{}**"],
    "Sam 2": ["{} is odd", "not {}!"],
    "Samantha": ["{}'s turn", "_{}_", "{}さんが怪しい"],
    "Ana": ["~~{}~~", "({})"],
    "Diana": ["é {} é"],
    "田中": ["{}さんが怪しい", "多分{}だ"],
    "田中太郎": ["{}さんが怪しい", "私は{}を疑う"],
    "김민수": ["{}가 마피아야", "나는{}를 믿어"],
    "明": ["{}さんです", "@{}"],
}
ORDINARY = [
    "I am not the mafia",
    "Not the mafia, I swear",
    "The Mafia is winning",
    "It's not the mafia.",
    "the will was fake",
    "Rock, paper, scissors",
    "I think I will vote",
    "Will you vote? Why?",
    "the vote will end this day",
    "my will is short",
    "between the rock and a hard place",
    "rock solid, like Rocky",
    "same sample of banana, Anna",
    "明天说明",
    "田んぼの中",
    "민주주의",
    "e\u0301 \ufb01ne \u200d🔥",
]


@pytest.fixture
async def archive(tmp_path):
    async with aclosing(await Database.open(tmp_path / "tipoff.db")) as database:
        yield Archive(database)


def seated(*names):
    return tuple(Holder(user, name, name) for user, name in enumerate(names, 1))


def say(player, text, **fields):
    return ev.Say(t=1, player=player, text=text, **fields)


def hint(suspect, *reasons):
    return ev.Hint(t=2, player="Cy", suspects=(ev.Suspect(suspect, 1, reasons),), chance=0.5, thin=False)


async def saved(archive, holders, log, onlookers=(), **settings):
    record = TableRecord("mafia", "discord", 1, 1, MafiaSettings(**settings), 0, holders, 0, True, onlookers)
    game = await archive.create(record)
    await archive.database.write([events_statement(game.id, record, 0, log)])
    return await archive.load(game.id)


async def erased(archive, stored, user):
    await personal_data.erase_from_game(archive, stored, user)
    return await archive.load(stored.id)


def texts(stored):
    return [event.text for event in stored.log if hasattr(event, "text")]


@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(names=st.lists(st.sampled_from(list(PEOPLE)), min_size=2, max_size=8, unique=True), data=st.data())
async def test_each_erasure_takes_that_persons_words_and_name_and_nothing_else(archive, names, data):
    anyone = st.sampled_from(names)
    about = anyone.flatmap(lambda name: st.tuples(st.sampled_from(PEOPLE[name]), st.just(name)))
    ordinary = st.tuples(st.sampled_from(ORDINARY), st.none())
    lines = data.draw(st.lists(st.tuples(anyone, about | ordinary), min_size=5, max_size=20))
    stored = await saved(archive, seated(*names), [say(by, text.format(name)) for by, (text, name) in lines])
    gone = set()
    for name in data.draw(st.permutations(names))[:2]:
        stored = await erased(archive, stored, names.index(name) + 1)
        gone.add(name)
        assert texts(stored) == [
            GONE if by in gone else text.format(GONE if named in gone else named)
            for by, (text, named) in lines
        ]
        assert [line.player for line in stored.log] == [
            stored.record.players[names.index(by)] for by, _ in lines
        ]
        assert set(names) - set(stored.record.players) == gone


@pytest.mark.parametrize(
    ("name", "line", "left"),
    [
        ("The Rock", "vote Rock, or vote rock", "vote [erased], or vote [erased]"),
        ("Will Smith", "smith will vote", "[erased] will vote"),
        ("xX_Bob_Xx", "bob and XX_BOB_XX, not boob", "[erased] and [erased], not boob"),
        ("José", "jose\u0301! \uff2a\uff2f\uff33\uff25!", "[erased]! [erased]!"),
        ("Zephyrine", "zephyrnie, zephyrines, vote zeph", "[erased], [erased], vote [erased]"),
        ("Zephyrine", "or zephyrine123", "or [erased]"),
        ("Rose", "prices rose, so vote rose", "prices rose, so vote [erased]"),
        ("True Believer", "it's true. It's True.", "it's true. It's [erased]."),
        ("Michael", "mike is odd", "[erased] is odd"),
        ("Mary", "ask Marx to marry", "ask Marx to marry"),
        ("DarkWolf99", "wolf is a wolf", "[erased] is a wolf"),
        ("Erin Park", "erin, erin p, erin cole", "erin, [erased], erin cole"),
        ("Иван", "это был Иван, верю Ивану", "это был [erased], верю [erased]"),
        ("김민수", "민수가 마피아야", "[erased]가 마피아야"),
    ],
)
async def test_other_ways_to_write_a_name(archive, name, line, left):
    stored = await saved(archive, seated(name, "Erin Cole"), [say("Erin Cole", line)])
    assert texts(await erased(archive, stored, 1)) == [left]


@pytest.mark.parametrize(
    ("name", "line", "left"),
    [
        ("Will", "vote Will, says @Will", "vote Will, says @[erased]"),
        ("Tony", "Tony is sus", "Tony is sus"),
        ("Zed Quill", "a Quill for zed quill", "a Quill for [erased]"),
        ("", "I looked @ it", "I looked @ it"),
    ],
)
async def test_an_onlooker_goes_only_where_they_are_clearly_named(archive, name, line, left):
    stored = await saved(archive, seated("big tony", "Cy"), [say("Cy", line)], (Onlooker(9, name),))
    stored = await erased(archive, stored, 9)
    assert (texts(stored), stored.record.onlookers) == ([left], ())


async def test_an_alias_stays_and_the_name_behind_it_goes(archive):
    holders = (Holder(1, "Hana Quill", "Igor"), Holder(2, "Cy", "Hana"))
    stored = await saved(archive, holders, [say("Hana", "Igor is quill, says Hana")], masked=True)
    stored = await erased(archive, stored, 1)
    assert texts(stored) == ["Igor is [erased], says Hana"]
    assert stored.record.players == ("Igor", "Hana")


HANDED_OVER = (*seated("Dinah", "Cy"), Holder(3, "Zed", "Dinah", since=2))
TWO_HOLDERS = [
    say("Dinah", "first", act="accuse", target="Cy"),
    ev.Will(t=1, player="Dinah", text="my will", audience=("Dinah",)),
    ev.Handover(t=1, player="Dinah", to="person"),
    say("Dinah", "second"),
    ev.Will(t=1, player="Dinah", text="my will"),
    ev.DeadSay(t=1, player="Dinah", text="boo", audience=("Dinah",)),
    say("Cy", "zed took over from dinah"),
]


@pytest.mark.parametrize(
    ("user", "seat", "left", "own"),
    [
        (
            1,
            "Erased",
            [GONE, GONE, "second", GONE, "boo", f"zed took over from {GONE}"],
            "first my will my will",
        ),
        (
            3,
            "Dinah",
            ["first", "my will", GONE, "my will", GONE, f"{GONE} took over from dinah"],
            "second boo",
        ),
    ],
)
async def test_each_holder_of_a_seat_gets_and_erases_only_their_own(archive, user, seat, left, own):
    stored = await saved(archive, HANDED_OVER, TWO_HOLDERS)
    [game] = json.loads(await personal_data.copy(archive, user))["games"]
    assert " ".join(event["text"] for event in game["events"] if "text" in event) == own
    stored = await erased(archive, stored, user)
    assert (texts(stored), stored.record.players) == (left, (seat, "Cy"))
    assert (stored.log[0].act is None) == (user == 1)
    assert [holder.name for holder in stored.record.holders].count("Erased") == 1


async def test_an_agent_that_took_the_seat_over_does_not_keep_the_name(archive):
    holders = (*seated("Dinah", "Cy"), Holder(None, "Dinah", "Dinah", since=2))
    stored = await erased(archive, await saved(archive, holders, TWO_HOLDERS), 1)
    assert "Dinah" not in repr(stored)
    assert "second" in texts(stored)


@pytest.mark.parametrize("name", ["Zephyrine", "Will", "day", "2", "You", "田中"])
async def test_a_hint_loses_only_the_reasons_that_quote_them(archive, name):
    def reasons(called, tag):
        return (
            f"Voted for {called} on day 2.",
            f"Had the last vote of {called}, who died that night.",
            f"Helped to vote out {called} on day 2.",
            f"Named {called} on day 2: " + quote(f"\u201cno\u201d, I will {'go ' * 13}@{tag} today"),
            f"Claims to be a doctor, in conflict with Cy, {called}.",
            f"You found that Bo paid a visit to {called}, on the night that {called} died.",
            f"Has said only {quote('hi')}",
        )

    quoting = (
        f"Was named by {name}: {quote('hi')}",
        f"Answered {quote('mine alone')} with {quote('hi')}",
    )
    log = [
        say(name, "hi"),
        say(name, "mine alone"),
        say("Bo", "hi"),
        say("Bo", f"\u201cno\u201d, I will {'go ' * 13}@{name} today"),
        hint("Bo", *quoting, *reasons(name, name)),
    ]
    stored = await erased(archive, await saved(archive, seated(name, "Bo", "Cy"), log), 1)
    assert stored.log[-1] == hint("Bo", *reasons("Erased", GONE))


@pytest.mark.parametrize("wording", [*languages(), "en/werewolf", MADE_UP])
async def test_a_name_that_is_also_one_of_a_hints_words_goes_in_any_language(archive, wording, request):
    if wording == MADE_UP:
        request.getfixturevalue("made_up")
    words, (language, _, theme) = Words.plain(wording), wording.partition("/")
    doctor = phrase("role.doctor")

    def reasons(name):
        found = phrase("reason.found_learn_role", target=name, role=doctor)
        return (
            words("reason.vote_by", other=name, day=2),
            words("reason.claim_contested", role=doctor, others=names("Cy", name)),
            words("reason.reported_by_claimant", other=name, role=doctor, result=found),
        )

    longest_word = max(re.findall(r"\w+", words("reason.vote_by", other="", day=2)), key=len)
    for name in (longest_word, words.phrase(doctor), "2"):
        log = [hint("Bo", *map(str, reasons(name)))]
        stored = await saved(
            archive, seated(str(name), "Bo", "Cy"), log, language=language, theme=theme or None
        )
        assert (await erased(archive, stored, 1)).log == [hint("Bo", *reasons("Erased"))]


# The fields whose text only the rules choose. Any other that can hold text is given a person's name.
KEYWORDS = {
    "role",
    "team",
    "phase",
    "act",
    "ability",
    "result",
    "cause",
    "winner",
    "reason",
    "id",
    "reply_to",
    "lies",
}


def naming(name, kind):
    """A value of the type `kind`, with `name` wherever it fits."""
    match kind:
        case inspect.StrType():
            return name
        case inspect.UnionType():
            return naming(name, kind.types[0])
        case inspect.LiteralType():
            return kind.values[0]
        case inspect.VarTupleType():
            return (naming(name, kind.item_type),)
        case inspect.DictType():
            return {name: 1}
        case inspect.StructType():
            return kind.cls(
                **{it.name: naming("x" if it.name in KEYWORDS else name, it.type) for it in kind.fields}
            )
    return True if isinstance(kind, inspect.BoolType) else 1


async def test_no_field_of_any_event_keeps_the_name(archive):
    log = [naming("Zephyrine", inspect.type_info(kind)) for kind in get_args(ev.AnyEvent)]
    stored = await saved(archive, seated("Zephyrine", "Bo", "Cy"), log)
    assert stored.log == log
    assert "Zephyrine" not in repr(await archive.database.query("SELECT body FROM events"))
    stored = await erased(archive, stored, 1)
    assert list(map(type, stored.log)) == list(get_args(ev.AnyEvent))
    assert "Zephyrine" not in repr(stored)


async def test_a_hint_that_quoted_a_line_before_it_was_blocked_loses_that_reason(archive):
    log = [
        ev.Blocked(t=1, player="Bo", audience=("Bo",)),
        hint("Bo", f"Said {quote('a link')}", "Has not voted."),
    ]
    stored = await erased(archive, await saved(archive, seated("Bo", "Cy"), log), 1)
    assert stored.log[-1] == hint("Erased", "Has not voted.")
