"""Hints for viewers with private results, in games with more than two roles."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from detectors import catalog
from games.engine.events import Finding, Phase, Role
from games.engine.views import public_view
from games.mafia import MafiaSettings
from tests.detectors.made_up import played, scripted
from tests.detectors.wording import reasons

MAFIA = "mafioso", "mafioso"


def knowing(roles, *secrets, steps=("night", "out Gus night bystander", "day"), **settings):
    """Ana's suspects by name, once she has learnt `secrets` at dawn. The other roles are bystanders."""
    record = scripted(*steps, viewer="Ana")
    lineup = roles and (*roles, *["bystander"] * (7 - len(roles)))
    events = (*record.events[:2], *secrets, *record.events[2:])
    record = replace(record, lineup=lineup, settings=MafiaSettings(**settings), events=events)
    return {suspect.player: suspect for suspect in catalog.rank(record).suspects}


def found(ability, target, **result):
    return Finding(t=1, audience=("Ana",), player="Ana", ability=ability, target=target, **result)


@pytest.mark.parametrize(
    ("roles", "guilty", "p"),
    [
        (MAFIA, True, 1),
        (MAFIA, False, 0),
        # Two of five suspects are mafia. One of the two is disguised, or one of the other three.
        (("mafioso", "godfather"), True, 1),
        (("mafioso", "godfather"), False, 1 / 4),
        ((*MAFIA, "miller"), True, 2 / 3),
        ((*MAFIA, "miller"), False, 0),
        (("mafioso", "framer"), True, 2 / (2 + 3 / 5)),
    ],
)
def test_an_investigation_allows_for_the_roles_that_falsify_it(roles, guilty, p):
    bo = knowing((*roles, "detective"), found("investigate", "Bo", guilty=guilty))["Bo"]
    assert bo.p == pytest.approx(p)
    assert reasons(bo)[0].startswith("You investigated them")
    assert ("though" in reasons(bo)[0]) == (0 < p < 1)


def test_a_result_becomes_certain_once_the_godfather_is_out():
    steps = "night", "out Gus night bystander", "day", "out Cy vote godfather", "night"
    cleared = found("investigate", "Bo", guilty=False)
    assert knowing(("mafioso", "godfather", "detective"), cleared, steps=steps)["Bo"].p == 0


def test_in_chaos_nothing_is_certain_and_a_blocked_night_tells_nothing():
    assert 0.6 < knowing(None, found("investigate", "Bo", guilty=True), setup="chaos")["Bo"].p < 0.9
    assert knowing((*MAFIA, "tracker"), found("track", "Bo", blocked=True))["Bo"].p == pytest.approx(2 / 5)


def test_being_seen_at_the_victims_door():
    tracked = knowing((*MAFIA, "tracker", "doctor"), found("track", "Bo", seen=("Gus",)))["Bo"]
    assert 0.8 < tracked.p < 1
    assert reasons(tracked) == ["You saw them visit Gus on the night that Gus died."]
    watched = found("watch", "Gus", seen=("Bo",))
    assert knowing((*MAFIA, "watcher", "doctor"), watched)["Bo"].p == 1
    assert 0.4 < knowing((*MAFIA, "watcher", "vigilante"), watched)["Bo"].p < 0.8
    assert knowing((*MAFIA, "tracker"), found("track", "Bo"))["Bo"].p < 2 / 5


def test_a_fellow_mason_is_cleared():
    card = Role(t=1, player="Bo", role="mason", audience=("Ana", "Bo"))
    bo = knowing((*MAFIA, "mason", "mason"), card)["Bo"]
    assert (bo.p, reasons(bo)) == (0, ["Is your fellow mason."])


def test_with_hidden_roles_the_count_of_mafia_follows_from_the_rules():
    def left(roles, *steps):
        return sum(it.p for it in knowing(roles, steps=("night", "out Gus night", "day", *steps)).values())

    assert left(MAFIA) == pytest.approx(2)
    assert 1 < left((*MAFIA, "vigilante")) < 1.9
    four_alive = "out Flo vote", "night", "out Ed night", "day"
    assert left(MAFIA, *four_alive) == pytest.approx(1)  # two would have won
    assert left((*MAFIA, "serial killer"), *four_alive) > 1.05


def test_a_runoff_is_part_of_its_day():
    record = scripted("day", "Bo > Cy", "Di > Ed", "day", "Flo > Cy", "Gus > Cy")
    events = (*record.events[:3], Phase(t=3, phase="day", runoff=("Cy", "Ed")), *record.events[4:])
    gus = next(it for it in catalog.rank(replace(record, events=events)).suspects if it.player == "Gus")
    assert "Followed someone else's vote against Cy on day 1." in reasons(gus)


@given(
    st.sampled_from(["sleuth", "intrigue", "mayhem", "chaos"]),
    st.integers(5, 13),
    st.integers(0, 999),
    st.booleans(),
)
def test_what_an_honest_viewer_is_sure_of_is_true(setup, size, seed, hide_roles):
    record = played("mafia", size, seed, lines=0, setup=setup, hide_roles=hide_roles, tie="revote")
    dawns = [it.t for it in record.events if isinstance(it, Phase) and it.phase == "day"]
    for viewer in set(record.players) - record.true_team:
        for dawn in dawns:
            for suspect in catalog.load().rank(public_view(record, viewer, dawn)).suspects:
                assert suspect.p != (0 if suspect.player in record.true_team else 1)
