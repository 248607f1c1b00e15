import pytest

from games.engine.commands import Refused
from games.engine.phrases import phrase
from games.mafia.roles import ROLES, read_role, search


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        *[(word, "detective") for word in ("cop", "Seer", "SHERIFF", "town cop", "cops")],
        *[(word, "mafioso") for word in ("goon", "werewolf", "Mafia Goon", "mafia")],
        *[(word, "bystander") for word in ("villager", "VT", "vanilla townie")],
        ("rolecop", "role cop"),
        ("mafia roleblocker", "roleblocker"),
        ("town role-blocker", "town roleblocker"),
        ("scum rolecop", "mafia role cop"),
        ("Vigilante (two\u2011shot)", "2-shot vigilante"),
        ("1shot odd cop", "odd-night 1-shot detective"),
        ("even night macho doc", "macho even-night doctor"),
        ("1-shot BP", "1-shot bulletproof bystander"),
        ("2-shot vig bulletproof", "bulletproof 2-shot vigilante"),
        ("2-shot bulletproof 3-shot vig", "2-shot bulletproof 3-shot vigilante"),
    ],
)
def test_a_role_as_people_type_it(typed, name):
    assert read_role(typed).name == name
    assert read_role(name) == read_role(typed)


def test_no_name_stands_for_two_roles():
    for role in ROLES.values():
        assert {read_role(name) for name in (role.id, *role.other_names)} == {role}


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        *[
            (f"2-shot {role}", "modifier_needs_ability")
            for role in ("mayor", "goon", "hunter", "jester", "lover")
        ],
        *[
            (f"odd-night {role}", "modifier_needs_night_ability")
            for role in ("day vig", "godfather", "hunter")
        ],
        *[
            (typed, "modifier_conflict")
            for typed in ("macho bp", "odd even cop", "1-shot 2-shot vig", "macho sk")
        ],
        ("bulletproof serial killer", "modifier_redundant"),
        ("0-shot cop", "modifier_count"),
        ("10-shot cop", "modifier_count"),
        ("mafia doctor", "role_wrong_side"),
        ("", "role_unknown"),
        ("town " * 5000, "role_unknown"),
    ],
    ids=lambda value: value[:30],
)
def test_a_role_that_makes_no_sense(typed, reason):
    with pytest.raises(Refused, match=reason):
        read_role(typed)


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("sheriff", "detective"),
        ("jail", "jailkeeper"),
        ("gunsmiht", "gunsmith"),
        ("2-shot vig", "2-shot vigilante"),
    ],
)
def test_search(typed, first):
    assert search(typed)[0].name == first


def test_search_offers_everything_for_nothing_and_nothing_for_nonsense():
    assert (search(""), search("qqqq")) == (list(ROLES.values()), [])
    assert [role.id for role in search("cop")] == ["detective", "role cop", "mafia role cop"]


def test_a_title_and_a_description_are_composed():
    role = read_role("macho odd-night 2-shot cop")
    shots = phrase("modifier.shots", count=2, role=phrase("role.detective"))
    assert role.title() == phrase("modifier.macho", role=phrase("modifier.odd_night", role=shots))
    odd = phrase("limit.odd_nights", ability=phrase("ability.investigate"))
    assert role.description() == [phrase("limit.uses", ability=odd, count=2), phrase("trait.macho")]
