from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.aliases import ALIASES
from games.engine.commands import Refused
from games.engine.events import Phase, Role
from games.mafia import Mafia, MafiaSettings, setups
from games.mafia.roles import MODIFIERS, ROLES, read_role


@pytest.mark.parametrize("name", setups.NAMED)
def test_named_setups_fit_every_table(name):
    for size in range(4, 21):
        roles = setups.lineup(name, size)
        assert (
            len(roles)
            == size
            > 2 * sum(ROLES[role].deceives for role in roles)
            >= 2 * setups.usual_mafia(size)
        )
        assert roles.count("mason") != 1


@pytest.mark.parametrize(
    "typed",
    [
        "2 mafiosi, serial killer",
        "Serial-Killer;MAFIOSO x2;",
        " mafia + mafioso\r\n\r\nserial_killer",
        "2x mafioso and 1 serial killer",
        "1) goon, 2) goon, 3) sk",
        "1. goon x2\n2. sk\n",
        "* 2 **goons**\n\u2022 sk",
        '"2 goons & sk."',
        "`2 goons\uff0csk`",
    ],
)
def test_a_custom_setup_as_people_type_it(typed):
    assert setups.normalise(typed) == "2 mafioso, serial killer"


@pytest.mark.parametrize(
    "typed", ["", "10 mafiosi", "mafioso, 2 jesters", "mafioso, 999 doctors", "x" * 401, "3"]
)
def test_a_custom_setup_that_cannot_be_played(typed):
    with pytest.raises(Refused, match="setup_"):
        setups.normalise(typed)


@pytest.mark.parametrize(
    ("typed", "spelt"),
    [
        ("goon, 2-shot vigilante", "2-shot vigilante, mafioso"),
        ("goon, 2 2-shot vigs", "2 2-shot vigilante, mafioso"),
        ("werewolves x2, 2x 3 shot seer, 3 VTs", "3 bystander, 2 3-shot detective, 2 mafioso"),
        ("goon, 2 Neighbors, jack-of-all-trades", "2 neighbour, jack of all trades, mafioso"),
    ],
)
def test_counts_and_shots_are_told_apart(typed, spelt):
    assert setups.normalise(typed) == setups.normalise(spelt) == spelt


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("traitor, cop", "setup_no_mafia"),
        ("goon, lover", "setup_lonely"),
        ("mafia neighbour", "setup_lonely"),
        ("goon, sk, 2-shot sk", "setup_only_one"),
        ("goon, docter", "setup_misspelt"),
        ("choas", "setup_misspelt"),
        ("goon, xylophone", "setup_unknown"),
        ("goon, odd-night mayor", "modifier_needs_night_ability"),
    ],
)
def test_a_refusal_names_the_cause(typed, reason):
    with pytest.raises(Refused, match=reason):
        setups.normalise(typed)


def test_chaos_deals_every_role_and_modifier():
    rng = Random(0)
    dealt = [read_role(name) for _ in range(300) for name in setups.draw_chaos(12, rng)]
    assert {role.id for role in dealt} == set(ROLES)
    assert len(ROLES) >= 32
    assert {applied.id for role in dealt for applied in role.modifiers} == {it.id for it in MODIFIERS}


@given(st.integers(4, 20), st.integers())
def test_chaos_deals_only_what_could_be_typed(size, seed):
    names = setups.draw_chaos(size, Random(seed))
    assert sorted(setups.lineup(", ".join(names), size)) == sorted(names)
    assert sum(read_role(name).deceives for name in names) == setups.usual_mafia(size)


WORDS = [*ROLES, "2", "x3", "2-shot", "bp", "odd", "macho", "town", "mafia", ",", ", goon,"]


@given(st.text(max_size=500) | st.lists(st.sampled_from(WORDS), max_size=8).map(" ".join))
def test_any_text_is_a_setup_or_a_refusal(text):
    try:
        setup = setups.normalise(text)
    except Refused as refused:
        assert refused.reason.startswith(("setup_", "modifier_", "role_wrong_side"))
    else:
        assert setups.normalise(setup) == setup


def test_a_game_dealt_before_its_setup_was_rebalanced_keeps_its_line_up():
    released = ["bystander"] * 3 + ["detective", "doctor", "bodyguard", "vigilante"]
    released += ["mafioso", "mafioso", "godfather", "roleblocker", "serial killer"]
    players = ALIASES[:12]
    cards = [
        Role(t=0, player=it, role=role, audience=(it,)) for it, role in zip(players, released, strict=True)
    ]
    stored = Mafia(players, MafiaSettings(setup="mayhem"), [*cards, Phase(t=0, phase="night", ends=60)])
    assert setups.lineup("mayhem", 12) != released
    assert (list(stored.view(None).lineup), stored.record().deceivers) == (released, 4)
