import json

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from msgspec.structs import replace
from sklearn.metrics import accuracy_score, f1_score, roc_auc_score

from detectors.evidence.role_classifiers.dialog import dialog
from detectors.research.auc import Cases
from detectors.research.role_classifiers import cues, metrics, silence
from tests.detectors.made_up import scripted

from .conftest import PLAYERS, game_with_a_tell, write_games


def cases_of(deceives, scores, games=None):
    return Cases(np.array(games or [0] * len(scores)), np.array(deceives, bool), np.array(scores, float))


def printed_json(tipoff, *words):
    code, out, err = tipoff("eval", *words, "--json")
    assert code == 0, err
    return json.loads(out)


@given(st.lists(st.tuples(st.booleans(), st.integers(0, 5)), min_size=2))
def test_metrics_agree_with_scikit_learn(rows):
    deceives, scores = map(np.array, zip(*rows, strict=True))
    assume(0 < deceives.mean() < 1)
    assert cases_of(deceives, scores).auc == pytest.approx(roc_auc_score(deceives, scores))
    untied = scores + np.arange(len(scores)) / 1000
    called = untied >= np.sort(untied)[-deceives.sum()]
    expected = accuracy_score(deceives, called), f1_score(deceives, called), f1_score(~deceives, ~called)
    assert metrics.five(cases_of(deceives, untied))[2:] == pytest.approx(expected)


def test_a_tie_of_the_papers_39_players_gives_its_random_row():
    rank, _, *rest = metrics.five(cases_of([True] * 10 + [False] * 29, [0] * 39))
    assert [rank, *np.round(rest, 2)] == [19.0, 0.62, 0.26, 0.74]


def test_ranks_overall_and_in_each_game():
    assert metrics.five(cases_of([0, 1, 0, 1, 0], [9, 8, 7, 2, 1], [0, 0, 0, 1, 1]))[:2] == (2.0, 0.5)


@pytest.mark.parametrize(
    ("u", "distance"), [((4, 0, 2, 0), -5.9), ((5, 0, 5, 0), -11.7), ((0, 0, 0, 0), 4.2)]
)
def test_the_distance_reproduces_the_papers_table_5(u, distance):
    profiles = cues.Profiles(np.array([2, 0, 1.3, 0.4]), np.array([1.06, 0.27, 0.65, 0.1]))
    assert profiles.distance(np.array(u)) == pytest.approx(distance, abs=0.06)


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("good morning", []),
        ("Bo here", []),
        ("thanks Flo", [1]),
        ("I don\u2019t understand the rules", [2]),
        ("we should vote Flo out", [1, 3]),
        ("Flo?", [1, 3]),
        ("so who do we get rid of", [4]),
    ],
)
def test_cues(text, found):
    [line] = dialog(scripted("day", f"Bo: {text}"))
    assert [number for number, shown in enumerate(cues.of_line(line), 1) if shown] == found


def test_those_who_died_before_they_could_speak_say_nothing_about_silence():
    steps = "night", "out Ed night bystander", "day", "Ana: hi", "Bo: hi", "night"
    roles = dict.fromkeys(PLAYERS, "bystander") | {"Ana": "mafioso", "Cy": "mafioso"}
    record = replace(scripted(*steps, players=" ".join(PLAYERS)), roles=roles)
    assert silence.log_odds([record]) == 0
    assert silence.log_odds([replace(record, roles=roles | {"Cy": "bystander"})]) < 0


def test_on_the_corpora_spelling_beats_the_word_count_and_night_chat_leaks(tipoff, corpora):
    found = printed_json(tipoff, "roles", "--detector", "spelling")
    assert found["speakers"] == 343
    assert found["detectors"]["words"]["auc"] == pytest.approx(0.55, abs=0.01)
    assert 0.62 < found["auc"] < found["auc_with_night_chat"] - 0.1
    assert found["auc_interval"][0] < found["auc"] < found["auc_interval"][1]
    assert set(metrics.FIVE) <= found.keys()


def test_a_tell_is_found_but_no_game_is_scored_by_a_model_that_saw_it(tipoff, exports, tmp_path):
    found = printed_json(tipoff, "roles", "--detector", "standard", "--games", exports)
    assert (found["auc"], found["avg_rank_per_game"], found["mafia_f1"]) == (1, 0, 1)

    def with_a_word_of_its_own(number):
        """Three mafiosi share a word, so a model that saw the game would know them."""
        names = [f"Name{letter}" for letter in "abcdefgh"]
        steps = [f"{name}: {chr(0x4E00 + 2 * number + (at < 3)) * 3} hello" for at, name in enumerate(names)]
        roles = {name: "mafioso" if at < 3 else "bystander" for at, name in enumerate(names)}
        return replace(scripted("day", *steps, players=" ".join(names), deceivers=3), roles=roles)

    games = write_games(tmp_path / "own", map(with_a_word_of_its_own, range(5)))
    scoring = "roles", "--detector", "spelling", "--games", games
    assert printed_json(tipoff, *scoring)["auc"] == 0.5
    tipoff("train", "spelling", "--games", games, "--out", tmp_path / "out")
    assert printed_json(tipoff, *scoring, "--trained", "--weights", tmp_path / "out")["auc"] == 1


def test_people_see_the_papers_row_under_ours(tipoff, exports):
    _, out, _ = tipoff("eval", "roles", "--detector", "random", "--games", exports)
    rows = [line.split()[:6] for line in out.splitlines()]
    ours = rows.index(["random", "12.0", "2.0", "0.68", "0.20", "0.80"])
    assert rows[ours + 1] == ["paper", "19.0", "3.4", "0.62", "0.26", "0.74"]


def test_the_cue_tables_clear_the_silent(tipoff, tiny, tmp_path):
    records = [game_with_a_tell(seed) for seed in range(5)]
    records[1] = replace(records[1], events=records[1].events[:-1])
    games = write_games(tmp_path / "games", records)
    found = printed_json(tipoff, "cues", "--games", games, "--backbone", tiny["generative"])
    assert [(it["game"], it["p"] > 0) for it in found["players"]] == [
        (2, it["spoke"]) for it in found["players"]
    ]
    assert sum(it["spoke"] for it in found["players"]) == 4
    assert 0 < found["bystander"][1] < 1  # "no idea"


def test_samples_for_each_role_follow_the_seed(tipoff):
    first, again, other = (
        printed_json(tipoff, "samples", "--prompt", "is it P2?", "--count", 1, "--seed", seed)
        for seed in (1, 1, 2)
    )
    assert first == again != other
    [sample] = first["samples"]
    assert all(sample["mafioso"] + sample["bystander"])


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("roles", "--detector", "oracle"), "invalid choice"),
        (("roles", "--trained"), "needs --games"),
        (("roles", "--backbone", "x"), "needs --detector"),
        (("roles", "--epochs", "0"), "above 0"),
        (("samples", "--prompt", " "), "characters"),
        (("samples", "--count", "1000"), "at most"),
    ],
)
def test_bad_options_get_one_line(tipoff, words, cause):
    code, out, err = tipoff("eval", *words)
    assert (code > 0, out, err.count("\n")) == (True, "", 1)
    assert cause in err
