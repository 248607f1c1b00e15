"""Hints for viewers with private results, in games with more than two roles."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from detectors import catalog
from detectors.evidence.rules import Rules
from detectors.inference.detector import Combined
from detectors.inference.ranking import rank
from games.engine.events import Confirm, Finding, Phase, Role
from games.engine.views import public_view
from games.mafia import MafiaSettings
from games.mafia.setups import draw_chaos
from tests.detectors.made_up import played, scripted
from tests.detectors.wording import reasons

MAFIA = "mafioso", "mafioso"


def knowing(roles, *secrets, steps=("night", "out Gus night bystander", "day"), **rules):
    """Ana's suspects by name, once she has learnt `secrets` at dawn. The other roles are bystanders."""
    record = scripted(*steps, viewer="Ana")
    lineup = roles and (*roles, *["bystander"] * (7 - len(roles)))
    events = (*record.events[:2], *secrets, *record.events[2:])
    record = replace(record, lineup=lineup, settings=MafiaSettings(**rules), events=events)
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
    assert reasons(bo)[0].startswith("You found that Bo looks")
    assert ("though" in reasons(bo)[0]) == (0 < p < 1) != bo.certain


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
    assert reasons(tracked) == ["You found that Bo paid a visit to Gus, on the night that Gus died."]
    watched = found("watch", "Gus", seen=("Bo",))
    assert knowing((*MAFIA, "watcher", "doctor"), watched)["Bo"].p == 1
    assert 0.4 < knowing((*MAFIA, "watcher", "vigilante"), watched)["Bo"].p < 0.8
    assert knowing((*MAFIA, "tracker"), found("track", "Bo"))["Bo"].p < 2 / 5


def test_a_fellow_mason_is_cleared():
    card = Role(t=1, player="Bo", role="mason", audience=("Ana", "Bo"))
    bo = knowing((*MAFIA, "mason", "mason"), card)["Bo"]
    assert (bo.p, reasons(bo)) == (0, ["You know them to be a mason."])


def test_with_hidden_roles_the_count_of_mafia_follows_from_the_rules():
    def left(roles, *steps):
        return sum(it.p for it in knowing(roles, steps=("night", "out Gus night", "day", *steps)).values())

    assert left(MAFIA) == pytest.approx(2)
    assert 1 < left((*MAFIA, "vigilante")) < 1.9
    four_alive = "out Flo vote", "night", "out Ed night", "day"
    assert left(MAFIA, *four_alive) == pytest.approx(1)  # two would have won
    assert left((*MAFIA, "serial killer"), *four_alive) > 1.05


def test_results_are_weighed_together_as_there_is_only_one_miller():
    lineup = (*MAFIA, "detective", "miller")
    three = knowing(lineup, *(found("investigate", player, guilty=True) for player in ("Bo", "Cy", "Di")))
    assert three["Bo"].p == pytest.approx(2 / 3)
    assert (three["Ed"].p, three["Ed"].certain) == (0, True)
    assert reasons(three["Ed"]) == ["No other side fits the roles and results that are known."]


@pytest.mark.parametrize(
    ("roles", "finding", "p"),
    [
        (("gunsmith",), found("find_gun", "Bo", result="gun"), 1),
        (("gunsmith", "vigilante"), found("find_gun", "Bo", result="gun"), 2 / 3),
        (("role cop", "doctor"), found("learn_role", "Bo", result="doctor"), 0),
        (("role cop", "doctor"), found("learn_role", "Bo", result="vanilla"), 1 / 2),
        (("lover", "lover"), found("love", "Bo"), 0),
        (("executioner",), found("pursue", "Bo"), 0),
        (("cupid",), found("link", "Bo"), 2 / 5),
        (("tracker",), found("track", "Bo", seen=("Cy",)), 1),
        (("tracker", "even-night doctor"), found("track", "Bo", seen=("Cy",)), 1),
        (("tracker", "odd-night doctor"), found("track", "Bo", seen=("Cy",)), 1 / 6),
        (("detective", "bus driver"), found("investigate", "Bo", guilty=True), 2 / (2 + 3 / 5)),
        (("2-shot detective",), found("investigate", "Bo", guilty=True), 1),
    ],
)
def test_every_kind_of_result_is_read_from_the_rules(roles, finding, p):
    bo = knowing((*MAFIA, *roles), finding)["Bo"]
    assert bo.p == pytest.approx(p)
    assert bo.certain == (p in (0, 1))
    assert bool(reasons(bo)) == (p != 2 / 5)


def test_a_role_announced_at_the_deal_clears_its_holder():
    bo = knowing((*MAFIA, "innocent child"), Confirm(t=1, player="Bo", role="innocent child"))["Bo"]
    assert (bo.p, bo.certain, reasons(bo)) == (0, True, ["Was announced as an innocent child."])


def test_a_file_that_contradicts_itself_is_still_ranked():
    steps = "night", "out Gus night doctor", "day"
    guilty = [found("investigate", player, guilty=True) for player in ("Bo", "Cy", "Di")]
    for roles in (MAFIA, ("mafioso",), (*MAFIA, *["tracker"] * 9)):
        assert sum(it.p for it in knowing(roles, *guilty, steps=steps).values()) == pytest.approx(2)


# In chaos next to nothing is certain, so its roles are also dealt as a line-up that everyone knows.
ANY_ROLES = st.builds(
    lambda size, rng: ", ".join(draw_chaos(size, rng)), st.integers(6, 12), st.randoms(use_true_random=True)
)


@settings(max_examples=80)
@given(st.sampled_from(["intrigue", "mayhem", "chaos"]) | ANY_ROLES, st.integers(0, 999), st.booleans())
def test_an_honest_viewer_never_rules_out_the_true_team(setup, seed, hide_roles):
    size = setup.count(",") + 1 if "," in setup else 5 + seed % 8
    record = played("mafia", size, seed, lines=0, setup=setup, hide_roles=hide_roles, tie="revote")
    detector = Combined(catalog.WEIGHTS, Rules())
    for dawn in [it.t for it in record.events if isinstance(it, Phase) and it.phase == "day"][:8]:
        for viewer in set(record.players) - record.true_team:
            posterior = detector.posterior(public_view(record, viewer, dawn))
            is_true = (posterior.teams == [it in record.true_team for it in posterior.column]).all(axis=1)
            assert posterior.belief[is_true] > 0
            assert all(all(reasons(suspect)) for suspect in rank(posterior).suspects)
