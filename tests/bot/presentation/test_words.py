import ast as python
import re
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, ast

from games.catalog import GAMES, all_roles
from games.engine.phrases import names, phrase
from games.mafia.roles import read_role
from tipoff.discord.screens.markdown import MARKDOWN
from tipoff.presentation.catalogue import LOCALES
from tipoff.presentation.words import Words

ROOT = Path(__file__).parents[3]
plain = Words.plain()


def calls_with_a_key():
    """Each refusal and message that the source names outright, with the names of its arguments."""
    for file in (file for part in ("bot", "games", "detectors") for file in (ROOT / part).rglob("*.py")):
        for call in python.walk(python.parse(file.read_text("utf-8"))):
            first = isinstance(call, python.Call) and call.args and getattr(call.args[0], "value", None)
            if not isinstance(first, str) or not all(it.arg for it in call.keywords):
                continue
            called = python.unparse(call.func)
            is_worded = re.search(r"(words|plain|unstyled|_bare|reply|phrase|words_for\(.*\))$", called)
            if called.endswith("Refused") or (is_worded and re.fullmatch(r"\w+\.\w+", first)):
                yield first if "." in first else f"refused.{first}", [it.arg for it in call.keywords]


def test_every_refusal_and_every_key_that_is_asked_for_has_wording_for_its_arguments():
    calls = list(calls_with_a_key())
    assert len(calls) > 300
    for key, arguments in calls:
        assert plain(key, **{name: phrase("role.doctor") if name == "role" else 2 for name in arguments})


def test_the_catalogue_parses_whole_and_defines_nothing_twice():
    entries = [
        it for file in LOCALES.glob("en/*.ftl") for it in FluentParser().parse(file.read_text("utf-8")).body
    ]
    assert [it.content for it in entries if isinstance(it, ast.Junk)] == []
    ids = [it.id.name for it in entries if isinstance(it, ast.Message)]
    assert len(ids) == len(set(ids)) > 400


def test_every_role_and_setup_can_be_described():
    for role in all_roles():
        assert plain.lines(role.title(), role.goal(), *role.description())
    assert all(f"setup.{name}" in plain for rules in GAMES.values() for name in rules.setups)


@pytest.mark.parametrize(
    ("count", "said"), [(1, "seats one agent."), (2, "seats 2 agents."), (1200, "seats 1200 agents.")]
)
def test_plurals(count, said):
    assert plain("lobby.agents_open", count=count).endswith(said)


@pytest.mark.parametrize(
    ("role", "said"),
    [("cop", "a detective"), ("executioner", "an executioner"), ("odd night cop", "an odd-night detective")],
)
def test_a_role_has_a_display_name_and_the_article_that_fits_it(role, said):
    assert plain("card.title", role=read_role(role).title()) == f"You are {said}."


def test_a_value_is_never_taken_for_wording():
    hostile = "{text} { $player } <b>**x**</b>"
    assert plain("event.say", player=hostile, text="hi") == f"{hostile}: hi"
    shown = Words("en", MARKDOWN).phrase(phrase("event.out_left", player=names(hostile)))
    assert shown == r"🚪 **{text} { $player } \<b\>\*\*x\*\*\</b\>** has left the game."


def test_a_missing_argument_is_an_error_and_not_a_gap():
    with pytest.raises(LookupError, match="player"):
        plain("event.out_left")
