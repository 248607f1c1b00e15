"""Each ability is used with sense: in a way that holds for every seed, and that a random seat fails."""

from functools import partial

import pytest

from games.aliases import ALIASES
from games.engine.commands import Speak

from .tables import Scene

A, B, C, D, E, F, G = ALIASES[:7]
SEEDS = range(6)


def sensible(*cases):
    """Makes a test of a function that stages a scene and says whether the seat chose well."""

    def decorate(chose_well):
        @pytest.mark.parametrize("case", cases or [None])
        def test(case):
            def outcome(seed, at_random=False):
                def scene(roles, **options):
                    return Scene(
                        roles + ", bystander" * (12 - roles.count(",")), seed, at_random=at_random, **options
                    )

                return (partial(chose_well, case=case) if cases else chose_well)(scene)

            assert [seed for seed in SEEDS if not outcome(seed)] == []
            assert not all(outcome(seed, at_random=True) for seed in range(40))

        return test

    return decorate


def night_after_claim(scene, role, exposes=False, others="mafioso", claimed="detective"):
    """Seat A's choice on the night after B has claimed, and perhaps exposed C."""
    table = scene(f"{role}*, {claimed}, {others}")
    table.claim(B, claimed.split()[-1], *((C, "guilty") if exposes else ()))
    table.skip_day()
    return table.finish_phase().get(A)


def targets(choice):
    return choice.targets if choice else ()


@sensible("doctor", "bodyguard", "watcher", "1-shot doctor", "1-shot watcher")
def test_protectors_and_watchers_go_to_a_claimed_detective(scene, case):
    return targets(night_after_claim(scene, case)) == (B,)


@sensible()
def test_a_doctor_does_not_try_to_save_the_macho(scene):
    return targets(night_after_claim(scene, "doctor", claimed="macho detective")) not in ((B,), ())


@sensible(
    "vigilante",
    "1-shot vigilante",
    "jailkeeper",
    "1-shot town roleblocker",
    "tracker",
    "gunsmith",
    "role cop",
)
def test_an_exposed_player_is_shot_stopped_or_checked(scene, case):
    return targets(night_after_claim(scene, case, exposes=True, others="ninja")) == (C,)


@sensible(
    "vigilante", "2-shot vigilante", "1-shot doctor", "1-shot cop", "1-shot jailkeeper", "1-shot bus driver"
)
def test_a_limited_or_deadly_shot_is_not_spent_blindly(scene, case):
    return A not in scene(f"{case}*, mafioso", phase="night").finish_phase()


@pytest.mark.parametrize("role", ["9-shot doctor", "9-shot cop", "odd-night jailkeeper"])
def test_shots_that_would_be_left_over_are_not_saved(role):
    assert Scene(f"{role}*, mafioso" + ", bystander" * 7, phase="night").finish_phase()[A].target


@sensible("cop", "gunsmith", "role cop")
def test_nobody_is_checked_twice_nor_the_innocent_child_at_all(scene, case):
    table, checked = scene(f"{case}*, innocent child, mafioso", phase="night"), [B]
    for _ in range(3):
        checked += targets(table.finish_phase().get(A))
        table.skip_day()
    return len(set(checked)) == 4


@sensible()
def test_a_jack_of_all_trades_picks_by_need(scene):
    unaided = scene("joat*, mafioso")
    unaided.skip_day()
    needs = [
        unaided.finish_phase().get(A),
        night_after_claim(scene, "joat"),
        night_after_claim(scene, "joat", exposes=True, claimed="macho detective"),
    ]
    return [choice.ability for choice in needs] == ["investigate", "protect", "kill"] and needs[2].target == C


@sensible()
def test_a_day_vigilante_shoots_only_when_sure(scene):
    table = scene("day vigilante*, detective, mafioso, mafioso")
    table.skip_day()
    table.finish_phase()
    held_fire = not table.uses("shoot")
    if held_fire:
        table.claim(B, "detective", C, "guilty")
        table.finish_phase()
    return held_fire and table.uses("shoot") == [(C,)]


@sensible()
def test_a_hunter_keeps_aim_on_the_top_suspect(scene):
    table = scene("hunter*, detective, mafioso, mafioso", phase="night")
    table.finish_phase()
    aimed_at_once = len(table.uses("aim")) == 1
    table.claim(B, "detective", C, "guilty")
    table.choose(B, "vote", C)
    table.choose(E, "vote", C)
    table.finish_phase()
    aimed_at_the_exposed = table.uses("aim")[-1] == (C,)
    table.finish_phase()
    return aimed_at_once and aimed_at_the_exposed and table.uses("aim")[-1][0] in table.game.alive


@sensible()
def test_cupid_ties_the_two_whom_the_town_can_best_spare(scene):
    table = scene("cupid*, detective, mafioso, mafioso")
    table.claim(B, "detective", C, "guilty")
    table.claim(B, None, D, "guilty")
    table.skip_day()
    return targets(table.finish_phase().get(A)) == (C, D)


@sensible()
def test_a_bus_driver_swaps_the_likely_victim_with_a_suspect(scene):
    return targets(night_after_claim(scene, "bus driver", exposes=True)) == (B, C)


@sensible()
def test_a_witch_turns_a_vigilante_on_the_town(scene):
    table = scene("witch*, vigilante, innocent child, mafioso")
    table.claim(B, "vigilante")
    table.skip_day()
    return targets(table.finish_phase().get(A)) == (B, C)


def following_the_kill(scene, role):
    """Seat A's choice when its teammate B first picks D, and then E."""
    table = scene(f"{role}*, mafioso", phase="night")
    table.wait(25)
    table.choose(B, "kill", D)
    table.wait(15)
    table.choose(B, "kill", E)
    return table.finish_phase().get(A)


@sensible("janitor", "1-shot janitor")
def test_a_janitor_cleans_the_teams_victim(scene, case):
    return targets(following_the_kill(scene, case)) == (E,)


@sensible(("strongman", "strong_kill"), ("ninja", "unseen_kill"), ("1-shot strongman", "kill"))
def test_a_special_killer_makes_the_teams_kill_unless_the_shot_is_better_saved(scene, case):
    choice = following_the_kill(scene, case[0])
    return (choice.ability, choice.target) == (case[1], E)


@sensible()
def test_a_strongman_spends_a_shot_on_a_claimant_whom_a_doctor_would_save(scene):
    choice = night_after_claim(scene, "1-shot strongman", others="doctor")
    return (choice.ability, choice.target) == ("strong_kill", B)


@sensible("roleblocker", "framer", "mafia role cop")
def test_no_other_ability_is_wasted_on_the_teams_victim(scene, case):
    table = scene(f"{case}*, mafioso", phase="night")
    table.wait(25)
    victim = table.choices[A]
    table.choose(B, "kill", victim)
    return targets(table.finish_phase().get(A)) not in ((victim,), ())


@sensible("roleblocker", "1-shot roleblocker")
def test_the_mafia_block_a_claimed_detective(scene, case):
    return targets(night_after_claim(scene, case)) == (B,)


@sensible("mafioso", "godfather", "serial killer")
def test_a_killer_goes_for_a_claimant_but_not_for_one_who_cannot_be_killed(scene, case):
    open_to_attack = night_after_claim(scene, case)
    armoured = night_after_claim(scene, case, claimed="bulletproof detective")
    return open_to_attack.target == B != armoured.target


@sensible()
def test_a_mafia_role_cop_leads_the_team_to_a_power_that_it_found(scene):
    table = scene("mafia role cop*, mafioso, doctor", phase="night")
    table.wait(59)
    table.choose(A, "learn_role", C)
    table.finish_phase()
    table.skip_day()
    return any(line.target == C and "doctor" in line.text for line in table.wait(59))


@sensible()
def test_a_mafioso_does_not_join_in_killing_its_lover(scene):
    table = scene("mafioso*, mafioso, cupid", phase="night")
    table.wait(59.5)
    table.choose(A, "kill")
    table.choose(C, "link", A, D)
    table.finish_phase()
    table.skip_day()
    table.choose(B, "kill", D)
    return targets(table.finish_phase().get(A)) not in ((D,), ())


@sensible()
def test_a_mafia_neighbour_who_must_kill_takes_no_orders_from_a_neighbour(scene):
    def victim(line):
        table = scene("mafia neighbour*, neighbour, doctor, cop")
        table.claim(D, "detective")
        table.skip_day()
        table.do(Speak(B, line))
        return table.finish_phase()[A].target

    return victim(f"lets kill {F}") == victim(f"lets kill {G}") == victim("hello") != D
