import ast as python
import re
from pathlib import Path

import pytest

from games.catalog import GAMES, all_roles
from games.engine.phrases import names, phrase
from games.mafia import Mafia, setups
from games.mafia.roles import read_role
from tipoff.discord.screens.markdown import MARKDOWN
from tipoff.presentation import role_names
from tipoff.presentation.words import Words

from .made_up_language import spelt

ROOT = Path(__file__).parents[3]
AGENTS = ROOT / "detectors" / "agents"  # they put their reasons into words themselves
plain = Words.plain()


def calls_with_a_key():
    """Each refusal and message that the source names outright, with the names of its arguments."""
    files = (file for part in ("bot", "games", "detectors") for file in (ROOT / part).rglob("*.py"))
    for file in (it for it in files if not it.is_relative_to(AGENTS)):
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


@pytest.mark.parametrize(
    ("role", "said"),
    [
        ("witch", "відьмою"),
        ("novice witch", "молодою відьмою"),
        ("novice doctor", f"молодим {spelt('doctor')}"),
    ],
)
def test_a_language_gives_a_role_its_gender_and_case(made_up, role, said):
    assert Words.plain(made_up)("event.out_role", role=read_role(role).title()) == f"Був(ла) {said}."


@pytest.mark.parametrize(
    ("typed", "setup"),
    [
        (f"2 {spelt('mafioso and doctor')}, ЧАКЛУНКА", "doctor, 2 mafioso, witch"),
        (f"{spelt('alpha wolf')}; стара-карга; mafia role cop", "godfather, mafia role cop, witch"),
        (f"goon, молода відьма, {spelt('2-shot seer')}", "2-shot detective, mafioso, novice witch"),
        (spelt("sleuth"), "sleuth"),
        ("mafia ninja, town cop", "detective, ninja"),
    ],
)
def test_a_setup_is_typed_in_the_tables_language_or_in_english(made_up, typed, setup):
    assert setups.normalise(role_names.in_english(typed, Words.plain(made_up), Mafia)) == setup


@pytest.mark.parametrize(
    ("language", "said"),
    [("de", "👣 Bo war bei niemandem zu Besuch."), ("es", "👣 Bo no visitó a nadie.")],
)
def test_a_list_of_nobody_bends_to_its_sentence(language, said):
    words = Words.plain(language)
    assert words("found.track", target=names("Bo"), seen=names()) == said
    assert " no " not in words("found.track", target=names("Bo"), seen=names("Cy"))
