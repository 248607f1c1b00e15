import json
from fractions import Fraction
from functools import cache
from math import sqrt

import pytest

from games import jsonl


@cache
def bystanders_win(mafia, bystanders, night):
    """Random votes are symmetric, so a day puts out each of the living with equal chance."""
    if mafia == 0 or mafia >= bystanders:
        return Fraction(mafia == 0)
    if night:
        return bystanders_win(mafia, bystanders - 1, False)
    hit = Fraction(mafia, mafia + bystanders)
    return hit * bystanders_win(mafia - 1, bystanders, True) + (1 - hit) * bystanders_win(
        mafia, bystanders - 1, True
    )


@pytest.mark.parametrize(
    ("game", "players", "games", "exact"),
    [
        ("mafia", 5, 3000, bystanders_win(1, 4, night=False)),
        ("mafia", 7, 2000, bystanders_win(2, 5, night=True)),
        ("mafia", 12, 1000, bystanders_win(3, 9, night=True)),
        ("pirate", 4, 5000, Fraction(7, 27)),
        ("pirate", 6, 3000, Fraction(1, 6)),
    ],
)
def test_random_play_wins_as_often_as_it_should(tipoff, game, players, games, exact):
    _, out, _ = tipoff(
        "simulate", game, "--players", players, "--games", games, "--seats", "random", "--json"
    )
    found = json.loads(out)
    assert found["games"] == games
    assert found["honest_win_rate"] == pytest.approx(exact, abs=3 * sqrt(exact * (1 - exact) / games))


@pytest.mark.parametrize(("game", "setup"), [("mafia", "chaos"), ("pirate", "informer")])
def test_a_seed_gives_the_same_full_exports(tipoff, tmp_path, game, setup):
    for folder in ("a", "b"):
        assert tipoff("simulate", game, "--setup", setup, "--games", 2, "--seed", 3, "--out", folder)[0] == 0
    first, again = ([file.read_text() for file in sorted((tmp_path / name).iterdir())] for name in "ab")
    assert first == again
    record = jsonl.loads(first[0])
    assert (record.source, record.agents, list(record.roles)) == (
        "simulation",
        record.players,
        list(record.players),
    )
    assert record.lines
    code, _, err = tipoff("simulate", game, "--games", 1, "--seed", 4, "--out", "a")
    assert (code, (tmp_path / "a" / f"{game}-1.jsonl").read_text()) == (1, first[0])
    assert "exists and holds something else" in err


def test_the_agents_play_at_the_skill_asked_for(tipoff, tmp_path):
    assert tipoff("simulate", "pirate", "--games", 1, "--skill", "Beginner", "--out", "a")[0] == 0
    assert jsonl.loads((tmp_path / "a" / "pirate-1.jsonl").read_text()).settings.skill == "beginner"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["mafia", "--players", 3], "4 to 20 players, not 3"),
        (["pirate", "--players", 9], "4 to 8 players"),
        (["mafia", "--games", 0], "--games"),
        (["mafia", "--setup", "sluth"], "Did you mean Sleuth"),
        (["mafia", "--setup", "3 mafiosi", "--players", 5], "at least 7 players"),
        (["mafia", "--setup", "goon, 2-shot mayor"], "2-shot mayor"),
        (["pirate", "--setup", "chaos"], "basic and informer"),
        (["chess"], "invalid choice"),
    ],
)
def test_bad_input_gets_one_line(tipoff, words, cause):
    code, out, err = tipoff("simulate", *words)
    assert (bool(code), out, err.count("\n")) == (True, "", 1)
    assert cause in err
