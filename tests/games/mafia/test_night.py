import pytest

from games.engine.commands import WriteWill
from games.engine.events import Will

from ..scripts import TOWN, Script, night


@pytest.mark.parametrize(
    ("roles", "choices", "dead"),
    [
        ("mafioso doctor", {"mafioso": "bystander_1", "doctor": "bystander_1"}, []),
        ("mafioso doctor", {"mafioso": "doctor", "doctor": "bystander_1"}, ["doctor"]),
        ("mafioso bodyguard", {"mafioso": "bystander_1", "bodyguard": "bystander_1"}, ["bodyguard"]),
        (
            "mafioso bodyguard doctor",
            {"mafioso": "bystander_1", "bodyguard": "bystander_1", "doctor": "bodyguard"},
            [],
        ),
        (
            "mafioso roleblocker doctor",
            {"mafioso": "bystander_1", "doctor": "bystander_1", "roleblocker": "doctor"},
            ["bystander_1"],
        ),
        ("mafioso vigilante", {"mafioso": "vigilante", "vigilante": "mafioso"}, ["mafioso", "vigilante"]),
        (
            "mafioso serial_killer",
            {"mafioso": "serial_killer", "serial_killer": "bystander_1"},
            ["bystander_1"],
        ),
        ("mafioso framer", {"framer": "bystander_1"}, []),
        ("roleblocker framer", {"roleblocker": "bystander_1", "framer": "bystander_2"}, ["bystander_1"]),
    ],
)
def test_who_dies_in_the_night(roles, choices, dead):
    assert night(roles, **choices).out == dead


def test_a_split_mafia_kills_once():
    assert len(night("mafioso godfather doctor", mafioso="bystander_1", godfather="bystander_2").out) == 1


@pytest.mark.parametrize(
    ("target", "guilty"),
    [("framer", True), ("godfather", False), ("miller", True), ("bystander_1", True), ("bystander_2", False)],
)
def test_what_a_detective_is_told(target, guilty):
    script = night("godfather framer miller detective", detective=target, framer="bystander_1")
    assert script.finding("detective").guilty is guilty


def test_trackers_and_watchers_see_visits_that_were_not_blocked():
    roles = "mafioso roleblocker doctor tracker watcher detective"
    choices = {
        "mafioso": "bystander_1",
        "doctor": "bystander_1",
        "tracker": "mafioso",
        "watcher": "bystander_1",
    }
    script = night(roles, **choices, detective="bystander_1", roleblocker="detective")
    assert script.finding("tracker").seen == ("bystander_1",)
    assert script.finding("watcher").seen == ("mafioso", "doctor")
    assert (script.finding("detective").blocked, script.finding("detective").guilty) == (True, None)


def test_the_dead_learn_nothing():
    assert night("mafioso detective", mafioso="detective", detective="mafioso").finding("detective") is None


A, B, C = "bystander_1", "bystander_2", "bystander_3"


@pytest.mark.parametrize(
    ("roles", "choices", "dead"),
    [
        ("mafioso jailkeeper", {"mafioso": A, "jailkeeper": A}, []),
        ("mafioso jailkeeper", {"mafioso": A, "jailkeeper": "mafioso"}, []),
        ("mafioso jailkeeper doctor", {"mafioso": A, "doctor": A, "jailkeeper": "doctor"}, [A]),
        ("mafioso roleblocker jailkeeper", {"mafioso": A, "jailkeeper": A, "roleblocker": "jailkeeper"}, []),
        ("mafioso escort", {"mafioso": A, "escort": "mafioso"}, []),
        ("mafioso_1 mafioso_2 escort", {"mafioso_1": A, "mafioso_2": A, "escort": "mafioso_2"}, [A]),
        ("strongman doctor", {"strongman": f"strong_kill: {A}", "doctor": A}, [A]),
        ("strongman doctor", {"strongman": f"kill: {A}", "doctor": A}, []),
        ("strongman bodyguard", {"strongman": f"strong_kill: {A}", "bodyguard": A}, [A]),
        ("strongman jailkeeper", {"strongman": f"strong_kill: {A}", "jailkeeper": "strongman"}, [A]),
        ("strongman sk", {"strongman": "strong_kill: sk"}, ["sk"]),
        ("mafioso strongman doctor", {"mafioso": A, "strongman": f"strong_kill: {A}", "doctor": A}, [A]),
        ("mafioso bulletproof", {"mafioso": "bulletproof"}, []),
        ("mafioso bulletproof bodyguard", {"mafioso": "bulletproof", "bodyguard": "bulletproof"}, []),
        ("mafioso guard=bulletproof_bodyguard", {"mafioso": A, "guard": A}, []),
        (
            "mafioso bodyguard_1 bodyguard_2",
            {"mafioso": A, "bodyguard_1": A, "bodyguard_2": A},
            ["bodyguard_1"],
        ),
        (
            "mafioso bodyguard_1 bodyguard_2",
            {"mafioso": A, "bodyguard_1": A, "bodyguard_2": "bodyguard_1"},
            ["bodyguard_1"],
        ),
        ("mafioso vig bodyguard", {"mafioso": A, "vig": A, "bodyguard": A}, ["bodyguard"]),
        ("mafioso doctor bodyguard", {"mafioso": A, "doctor": A, "bodyguard": A}, []),
        ("mafioso macho doctor", {"mafioso": "macho", "doctor": "macho"}, ["macho"]),
        ("mafioso macho bodyguard", {"mafioso": "macho", "bodyguard": "macho"}, ["macho"]),
        ("mafioso macho jailkeeper", {"mafioso": "macho", "jailkeeper": "macho"}, ["macho"]),
        ("mafioso witch", {"mafioso": A, "witch": f"mafioso {B}"}, [B]),
        ("mafioso witch", {"mafioso": A, "witch": f"{B} mafioso"}, [A]),
        ("mafioso witch vig", {"witch": f"vig {B}"}, []),
        ("mafioso godfather witch", {"mafioso": A, "witch": "mafioso godfather"}, ["godfather"]),
        ("mafioso witch escort", {"mafioso": A, "escort": "witch", "witch": "escort mafioso"}, []),
        ("strongman witch", {"strongman": f"strong_kill: {A}", "witch": f"strongman {B}"}, [B]),
        ("mafioso traitor", {"mafioso": "traitor"}, ["traitor"]),
        ("mafioso cupid", {"mafioso": A, "cupid": f"{A} {B}"}, [A, B]),
        ("mafioso roleblocker cupid", {"mafioso": A, "cupid": f"{A} {B}", "roleblocker": "cupid"}, [A]),
        ("mafioso cupid doctor", {"mafioso": A, "cupid": f"{A} {B}", "doctor": B}, [A, B]),
        ("mafioso lover_1 lover_2", {"mafioso": "lover_2"}, ["lover_1", "lover_2"]),
    ],
)
def test_awkward_pairs(roles, choices, dead):
    assert night(roles, **choices).out == dead


@pytest.mark.parametrize(
    ("seer", "target", "answer"),
    [
        *[("gunsmith", role, "gun") for role in ("godfather", "cop", "vigilante", "hunter", "janitor")],
        *[("gunsmith", role, "no_gun") for role in ("traitor", "serial_killer", "doctor", "miller")],
        *[("role_cop", role, "vanilla") for role in ("goon", "villager")],
        *[("role_cop", role, "roleblocker") for role in ("roleblocker", "town_roleblocker")],
        ("role_cop", "mafia_role_cop", "role cop"),
        ("mafia_role_cop", "2_shot_vigilante", "vigilante"),
    ],
)
def test_what_gunsmiths_and_role_cops_are_told(seer, target, answer):
    assert night(f"mafioso seer={seer} them={target}", seer="them").finding("seer").result == answer


def test_a_ninjas_kill_is_not_seen():
    for ability, seen in (("unseen_kill", False), ("kill", True)):
        script = night("ninja tracker watcher", ninja=f"{ability}: {A}", tracker="ninja", watcher=A)
        assert script.out == [A]
        assert (bool(script.finding("tracker").seen), bool(script.finding("watcher").seen)) == (seen, seen)


def test_a_controlled_detective_is_not_told_whom_they_really_saw():
    script = night("mafioso witch cop tracker", cop=A, witch="cop mafioso", tracker="cop")
    assert (script.finding("cop").target, script.finding("cop").guilty) == (A, True)
    assert script.finding("tracker").seen == ("mafioso",)


def test_a_janitor_hides_the_role_and_the_will_and_alone_learns_the_role():
    script = Script(f"mafioso janitor doctor {TOWN}", wills=True)
    script.do(WriteWill("doctor", "I was the doctor"))
    game = script.votes(mafioso="doctor", janitor="doctor").game
    assert [(out.player, out.role) for out in game.outs] == [("doctor", None)]
    assert not any(isinstance(event, Will) for event in game.view(None).events)
    assert (script.finding("janitor").result, script.finding("janitor").audience) == ("doctor", ("janitor",))
    assert game.view(A).announced == {}


def test_cleaning_the_living_does_nothing():
    script = night("mafioso janitor", mafioso=A, janitor=B)
    assert (script.game.outs[0].role, script.finding("janitor")) == ("bystander", None)
    assert script.votes(mafioso=B).game.outs[1].role == "bystander"


def test_shots_are_spent_by_use_even_when_blocked_but_not_by_staying_home():
    script = night("mafioso roleblocker doctor vig=2_shot_vigilante", vig=None)
    assert script.next_night(vig=A, roleblocker="vig").out == []
    assert script.votes().game.actions("vig")[0].uses_left == 1
    assert script.votes(vig=A).out == [A]
    assert script.votes().abilities("vig") == []


def test_a_special_kill_is_spent_only_if_it_is_the_one_carried_out():
    script = Script(f"mafioso_1 mafioso_2 brute=1_shot_strongman doctor cop miller {TOWN}")
    assert script.votes(mafioso_1=A, mafioso_2=A, brute=f"strong_kill: {B}").out == [A]
    assert script.next_night(brute=f"strong_kill: {B}").out == [A, B]
    assert script.votes().abilities("brute") == ["kill"]


@pytest.mark.parametrize(
    ("modifier", "awake"),
    [
        ("odd_night", [True, False, True]),
        ("even_night", [False, True, False]),
        ("novice", [False, True, True]),
    ],
)
def test_on_which_nights(modifier, awake):
    script, found = Script(f"mafioso cop={modifier}_cop {TOWN}"), []
    for _ in awake:
        found.append(bool(script.abilities("cop")))
        script.votes().votes()
    assert found == awake


def test_limited_armour_lasts_a_night_and_is_spared_by_a_doctor():
    script = night("mafioso vig doctor vest=1_shot_bulletproof", mafioso="vest", doctor="vest")
    assert script.next_night(mafioso="vest", vig="vest").out == []
    assert script.next_night(mafioso="vest").out == ["vest"]


@pytest.mark.parametrize(
    ("roles", "choices", "dead"),
    [
        ("mafioso driver", {"mafioso": A, "driver": f"{A} {B}"}, [B]),
        ("mafioso godfather driver", {"mafioso": A, "driver": f"{A} mafioso"}, ["mafioso"]),
        ("mafioso doctor driver", {"mafioso": A, "doctor": B, "driver": f"{A} {B}"}, [B]),
        ("mafioso roleblocker driver", {"mafioso": A, "roleblocker": "driver", "driver": f"{A} {B}"}, [B]),
        ("mafioso witch driver", {"mafioso": A, "witch": f"mafioso {C}", "driver": f"{A} {B}"}, [C]),
        ("mafioso driver witch", {"mafioso": A, "witch": f"mafioso {C}", "driver": f"{A} {B}"}, [B]),
    ],
)
def test_a_bus_driver_swaps_whom_others_reach(roles, choices, dead):
    assert night(roles, **choices).out == dead
