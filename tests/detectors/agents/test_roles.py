from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from detectors.agents import PRESETS
from games.engine.commands import SetPause, Speak
from games.engine.events import Finding, Vote
from games.mafia.setups import NAMES

from .tables import PERSON, Table, assert_took_part, claims_in, played, role_claimed

SETUP = "godfather, framer, detective, miller, doctor, tracker, 2 masons"


@pytest.fixture(scope="module")
def games():
    return [played("mafia", 9, seed, setup=SETUP) for seed in range(10)]


def test_honest_agents_claim_only_what_is_true_and_the_mafia_bluff(games):
    seen = Counter()
    for game in games:
        found = {(e.player, e.target): e.guilty for e in game.log if isinstance(e, Finding)}
        for line in game.lines:
            role = role_claimed(line, game)
            if role and game.role_of(line.player).deceives:
                seen["bluff"] += 1
            elif role:
                assert role == game.roles[line.player]
                for report in claims_in(line, game).reports if role == "detective" else ():
                    assert found[line.player, report.target] == report.guilty
                    seen["result"] += 1
    assert seen["bluff"] > 0
    assert seen["result"] > 5


def test_night_abilities_are_used_with_sense(games):
    for game in games:
        checks = Counter(
            (e.player, e.target) for e in game.log if isinstance(e, Finding) and e.guilty is not None
        )
        assert max(checks.values(), default=1) == 1
        votes = [event for event in game.log if isinstance(event, Vote)]
        assert {vote.ability for vote in votes} >= {"kill", "frame", "protect", "investigate", "track"}
        assert not any(game.roles[vote.player] == game.roles[vote.target] == "mason" for vote in votes)


@pytest.mark.parametrize(("helper", "visit"), [("doctor", "protect"), ("bystander", "kill")])
def test_a_persons_result_is_believed_and_they_are_then_protected_or_else_hunted(helper, visit):
    seen = Counter()
    for seed in range(8):
        setup = f"2 mafia, detective, {helper}"
        table = Table("mafia", 9, seed, role="detective", setup=setup, solo=False, opening="day")
        suspect = table.game.living_deceivers()[0]
        table.wait(30)
        seen["answered"] += bool(table.ask(f"im the detective, {suspect} is mafia", 20))
        table.wait(table.game.deadline - table.now + 55)
        seen["believed"] += table.game.outs[-1].player == suspect
        seen["visited"] += [it.ability for it in table.game.choices.values() if it.target == PERSON] == [
            visit
        ]
    # The suspect may contest the claim, and now and then is believed.
    assert min(seen["believed"], seen["visited"]) >= 6
    assert seen["answered"] >= 2


def test_a_role_that_is_not_in_the_game_is_called_out():
    replies = Table("mafia", 7).ask("i am the doctor")
    assert any("no doctor" in line.text for line in replies)


def test_the_real_holder_of_a_role_counters_a_false_claim():
    table = Table("mafia", 7, role="mafioso", setup="sleuth")
    table.wait(20)
    table.do(Speak(PERSON, "i am the doctor"))
    counters = [line for line in table.wait(10) if role_claimed(line, table.game) == "doctor"]
    assert [(table.game.roles[line.player], line.target) for line in counters] == [("doctor", PERSON)]


def test_a_teammates_block_is_no_proposal_to_kill():
    table = Table("mafia", 8, role="roleblocker", setup="mayhem", solo=False)
    table.wait(25)
    killer = next(player for player in table.game.living_deceivers() if player != PERSON)
    victim = table.choices[killer]
    other = next(player for player in table.action.targets if player != victim)
    table.do(Speak(PERSON, f"ill block {other}"))
    table.vote(other)
    table.wait(30)
    assert table.choices[killer] == victim


@pytest.mark.parametrize("solo", [False, True])
def test_a_day_of_hours_has_a_few_dozen_lines_an_agent_at_most_spread_over_it(solo):
    table = Table("mafia", 7, solo=solo, opening="day", seconds={"day": 86400})
    lines = table.wait(86399)
    assert max(Counter(line.player for line in lines).values()) <= 36
    assert lines[len(lines) // 2].t > 10_000


def test_a_pause_uses_up_none_of_the_agents_day():
    table = Table("mafia", 7)
    table.wait(10)
    table.do(SetPause(True))
    table.now += 1000
    table.do(SetPause(False))
    table.wait(20)
    assert not table.game.votes


def test_an_agent_that_takes_over_a_seat_keeps_to_what_its_person_said():
    table = Table("mafia", 7, role="doctor", setup="sleuth", solo=False, opening="day")
    table.do(Speak(PERSON, "im the doctor"))
    table.wait(20)
    table.agents.append(PERSON)
    table.restart()
    table.do(Speak("Abel", "Sam what is your role?"))
    assert any("doctor" in line.text for line in table.wait(30) if line.player == PERSON)


OPTIONS = st.fixed_dictionaries(
    {
        "setup": st.sampled_from(
            [*NAMES, "roleblocker, 2 masons, jester", "framer, serial killer, vigilante"]
        ),
        "tie": st.sampled_from(["random", "nobody", "revote"]),
        "opening": st.sampled_from([None, "day", "night"]),
        "seconds": st.sampled_from([{}, {"day": 10, "night": 10}, {"day": 7200, "night": 7200}]),
        "skill": st.sampled_from(["expert", "casual", "beginner"]),
        **dict.fromkeys(("solo", "masked", "abstain", "majority", "hide_roles", "wills"), st.booleans()),
    }
)


@settings(max_examples=30)
@given(st.integers(4, 10), st.integers(0, 999), st.sampled_from(["player", *PRESETS]), OPTIONS)
def test_no_move_is_refused_under_any_setup_and_options(size, seed, preset, options):
    game = played("mafia", size, seed, preset, **options)
    assert_took_part(game, game.players)
