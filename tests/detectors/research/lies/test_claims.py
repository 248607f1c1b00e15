"""PU-Lie on Mafia's false claims."""

import json
from random import Random

import pytest
from msgspec.structs import replace

from detectors import catalog
from detectors.evidence.lies import standing
from detectors.interface import Unread
from detectors.research.corpora import mafia, mafiascum
from detectors.research.corpora.mafiascum import ForumGame
from tests.detectors.made_up import scripted
from tests.detectors.research.role_classifiers.conftest import write_games

PLAYERS = ["Ana", "Bo", "Cy", "Di", "Ed"]


@pytest.mark.parametrize(
    ("text", "claims"),
    [
        ("I am the doctor", True),
        ("I checked Cy and he is mafia", True),
        ("Stop it. I\u2019m obviously town.", True),
        ("im not mafia", True),
        ("if I'm town then Cy is not", False),
        ("So you think I am town", False),
        ("I'm town now?", False),
        ("I am the godfather", False),
        ("Cy is town", False),
    ],
)
def test_which_lines_claim(text, claims):
    assert [it.claims for it in standing.of_lines(scripted("day", f"Bo: {text}"))] == [claims]


def test_a_claim_is_set_in_the_game_as_it_stood():
    steps = "day", "Cy: I am the cop", "out Gus vote mafioso", "night", "day", "Cy > Bo", "Di > Bo"
    first, second = standing.of_lines(
        scripted(*steps, "Bo: no, I am the cop", "Ed > Bo", "out Bo vote mafioso")
    )
    keys = "odds", "pressure", "contested"
    assert [[it.features[key] for key in keys] for it in (first, second)] == [
        [2 / 7, 0, 0],
        [1 / 6, 2 / 6, 1],
    ]


def game(seed, liars_are_voted=True):
    """All say the same, so only the votes against a claimant tell a false claim from a true one."""
    mafiosi = Random(seed).sample(PLAYERS, 2)
    town = [it for it in PLAYERS if it not in mafiosi]
    voters, voted = (town, mafiosi) if liars_are_voted else (mafiosi, town)
    votes = [f"{voter} > {target}" for voter, target in zip(voters, voted, strict=False)]
    claims = [f"{player}: {text}" for text in ("hello", "im town") for player in PLAYERS]
    roles = {player: "mafioso" if player in mafiosi else "bystander" for player in PLAYERS}
    return replace(scripted("day", *votes, *claims, players=" ".join(PLAYERS)), roles=roles)


def test_own_games_with_enough_false_claims_train_the_network(tipoff, tmp_path, monkeypatch):
    monkeypatch.setenv("TIPOFF_CORPORA", str(tmp_path / "none"))
    games = write_games(tmp_path / "games", map(game, range(40)))
    code, out, err = tipoff("train", "pu-lie", "--games", games, "--out", "weights", "--json")
    assert code == 0, err
    assert [json.loads(out)[key] for key in ("claims", "lies", "in_mafia")] == [200, 80, True]
    assert not (tmp_path / "home" / "cache").exists()
    unseen = game(100)
    scores = catalog.reader("pu-lie", tmp_path / "weights").read([Unread(unseen)])[0][-5:]
    ranked = sorted(zip((it["lie"] for it in scores), PLAYERS, strict=True))
    assert {player for _, player in ranked[-2:]} == unseen.true_team


def test_only_claims_in_unseen_games_are_scored(tipoff, diplomacy_folder, monkeypatch):
    def forum(seeds, **options):
        return lambda *_: [ForumGame(at, game(at, **options), {}, frozenset(), ()) for at in seeds]

    monkeypatch.setattr(mafiascum, "load", forum(range(40)))
    monkeypatch.setattr(mafiascum, "load_irregular", forum([]))
    monkeypatch.setattr(mafiascum, "load_set_aside", forum(range(40, 45), liars_are_voted=False))
    monkeypatch.setattr(mafia, "load", lambda _: [game(50), game(51)])
    code, out, err = tipoff("eval", "lies", "--corpus", "mafiascum", "--split", "set-aside", "--json")
    assert code == 0, err
    found = json.loads(out)
    assert (found["claims"], found["lies"], found["models"]["odds"]["auc"]) == (25, 10, 0.5)
    assert found["auc"] < 0.3 < 0.9 < found["auc_live"]
