"""`tipoff train` and `tipoff eval`, as a researcher calls them."""

import json

import pytest
from msgspec.structs import replace

from detectors import catalog
from detectors.research.evaluation import hints
from detectors.research.training import fused, team
from games import jsonl
from tests.detectors.made_up import played
from tipoff.cli import research


def write_exports(folder, count=5, game="mafia", size=5, **changes):
    folder.mkdir()
    for seed in range(count):
        (folder / f"{seed}.jsonl").write_text(jsonl.dumps(replace(played(game, size, seed), **changes)))
    return folder


@pytest.fixture
def exports(tmp_path):
    return write_exports(tmp_path / "exports")


def reported(tipoff, *words):
    code, out, err = tipoff(*words, "--json")
    assert code == 0, err
    return json.loads(out)


def test_the_default_beats_the_people_and_the_simple_model(tipoff, corpora):
    simple = reported(tipoff, "eval", "hints", "--detector", "team")
    default = reported(tipoff, "eval", "hints")
    protocol = {"votes": 733, "human_hit": 0.340, "chance": 0.295, "chance_brier": 0.199, "table_hit": 0.247}
    assert {key: round(default[key], 3) for key in protocol} == protocol
    assert simple["hint_hit"] == pytest.approx(0.376, abs=0.03)
    assert default["hint_hit"] >= 0.43 and default["brier"] <= 0.185
    assert default["edge_interval"][0] > 0
    assert default["hits"]["not thin"]["hint"] > default["hits"]["thin"]["hint"]
    assert default["dusk_hit"] > simple["dusk_hit"]


@pytest.mark.parametrize("name", ["team", "fused"])
def test_training_rebuilds_the_shipped_weights(tipoff, corpora, tmp_path, name):
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / f"{name}.json").write_text("stale")
    reported(tipoff, "train", name, "--out", tmp_path / "out")
    built, shipped = (
        json.loads((it / f"{name}.json").read_text()) for it in (tmp_path / "out", catalog.WEIGHTS)
    )
    for part in shipped:
        assert built[part] == pytest.approx(shipped[part], abs=0.02)
    assert {it.name for it in (tmp_path / "out").iterdir()} == {it.name for it in catalog.WEIGHTS.iterdir()}


def test_discord_text_is_not_trained_on_but_its_votes_are(tipoff, tmp_path):
    def trained(source):
        games = write_exports(tmp_path / source, source=source)
        return reported(tipoff, "train", "--games", games, "fused", "--out", tmp_path / "out")["signals"]

    on_discord = trained("discord")
    assert [on_discord[signal] for signal in ("words", "role_talk", "game_talk")] == [0, 0, 0]
    assert on_discord["follows"] != 0
    assert trained("terminal")["words"] != 0


def test_no_fold_is_trained_on_its_own_games_or_on_discord_text(tipoff, tmp_path, monkeypatch):
    games, seen, run = write_exports(tmp_path / "games", source="discord"), [], fused.run
    monkeypatch.setattr(fused, "run", lambda job: seen.append(job.games()) or run(job))
    reported(tipoff, "eval", "hints", "--games", games, "--split", "folds")
    tables = [played("mafia", 5, seed).players for seed in range(5)]
    assert [[game.players for game in fold] for fold in seen] == [
        tables[:at] + tables[at + 1 :] for at in range(5)
    ]
    assert not any(game.lines for fold in seen for game in fold)


def test_a_seed_fixes_the_teams_sampled_at_a_large_table(tipoff, tmp_path):
    games = write_exports(tmp_path / "games", count=1, size=14)
    first, again, other = (
        reported(tipoff, "train", "fused", "--games", games, "--out", "out", "--seed", seed)
        for seed in (1, 1, 2)
    )
    assert first == again != other


def test_an_interrupted_evaluation_resumes(tipoff, exports, home, monkeypatch):
    words = "eval", "hints", "--games", exports, "--split", "folds"
    whole, scored, score_game = reported(tipoff, *words), [], hints.score_game

    def interrupted_once(detector, reader, record, at):
        scored.append(at)
        if len(scored) == 3:
            raise KeyboardInterrupt
        return score_game(detector, reader, record, at)

    monkeypatch.setattr(hints, "score_game", interrupted_once)
    assert tipoff(*words)[0] == 130
    assert reported(tipoff, *words) == whole
    assert scored == [0, 1, 2, 2, 3, 4]
    assert not list((home / "work").iterdir())


@pytest.mark.parametrize(
    ("flags", "expected"), [((), ["team", "fused"]), (("--fresh",), ["team", "team", "fused"])]
)
def test_training_everything_keeps_the_order_and_resumes(tipoff, exports, monkeypatch, flags, expected):
    monkeypatch.setattr(research, "jobs_in", lambda _: {"fused": fused, "team": team})
    monkeypatch.setattr(fused, "AFTER", ("team",))
    monkeypatch.setattr(team, "AFTER", ())
    words = "train", "--games", exports, "--out", "out"
    with monkeypatch.context() as patch:
        patch.setattr(fused, "run", lambda _: open("missing/file"))  # noqa: PTH123, SIM115
        failed, _, first = tipoff(*words)
    code, out, second = tipoff(*words, *flags, "--json")
    assert (failed, code, list(json.loads(out))) == (1, 0, ["team", "fused"])
    started = [line[9:-1] for line in (first + second).splitlines() if line.startswith("Training ")]
    assert started == [expected[0], "fused", *expected[1:]]


def test_pirate_exports_are_scored_and_drawn(tipoff, tmp_path):
    games = write_exports(tmp_path / "games", game="pirate", size=4)
    found = reported(tipoff, "eval", "hints", "--games", games)
    assert (found["votes"], found["dusk_hit"], found["chance"]) == (15, None, pytest.approx(1 / 3))
    code, out, _ = tipoff("eval", "hints", "--games", games, "--plot", "plot.png")
    assert code == 0 and "Hit, at the vote" in out
    assert (tmp_path / "plot.png").read_bytes().startswith(b"\x89PNG")


def test_the_ablation_scores_the_default_as_the_evaluation_does(tipoff, exports):
    table = reported(tipoff, "eval", "ablation", "--games", exports, "--add", "team")
    alone = reported(tipoff, "eval", "hints", "--games", exports, "--split", "folds")
    for figure in ("hint_hit", "brier", "dusk_hit"):
        assert table["default"][figure] == pytest.approx(alone[figure])
    assert table["+ team"]["brier"] != table["default"]["brier"] != table["- talk"]["brier"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("eval hints --games nowhere", "is not a folder"),
        ("eval hints --games .", "no .jsonl files"),
        ("eval hints --games bare", 'needs "roles"'),
        ("eval hints --games odd", 'needs "roles"'),
        ("eval hints --games peaceful", 'do not fit "deceivers"'),
        ("eval hints --games few --split folds", "at least 5 games"),
        ("eval hints --games few --split corpus", "two sources"),
        ("eval hints --games few --plot plot.doc", "plot.doc"),
        ("eval hints --detector oracle", "invalid choice"),
        ("eval hints --seed -1", "--seed"),
        ("train fused --games few", "needs --out"),
    ],
)
def test_bad_input_gets_one_line(tipoff, tmp_path, words, cause):
    write_exports(tmp_path / "bare", count=1, roles=None)
    for folder, role in (("odd", "wizard"), ("peaceful", "bystander")):
        write_exports(tmp_path / folder, count=1, roles=dict.fromkeys(played(size=5).players, role))
    write_exports(tmp_path / "few", count=2)
    code, out, err = tipoff(*words.split())
    assert code and not out and cause in err and err.count("\n") == 1


TALKATIVE = """
from detectors.evidence.usual import with_rules_claims_and_votes
from detectors.inference.source import Reason, Source
from games.engine.phrases import phrase

class Talkative(Source):
    def score(self, seen):
        why = phrase("reason.line_untrue", quote="something")
        return seen.about_players(Reason(tagged.line.player, 1.0, why) for _, tagged in seen.history.lines)

def load(weights):
    return with_rules_claims_and_votes(weights, Talkative())
"""


def test_a_new_detector_is_one_file(tipoff, exports, tmp_path, monkeypatch):
    (tmp_path / "talkative.py").write_text(TALKATIVE)
    monkeypatch.setattr(catalog, "__path__", [*catalog.__path__, str(tmp_path)])
    ranked = reported(tipoff, "rank", exports / "0.jsonl", "--detector", "talkative", "--at", 140)
    assert ranked["suspects"][0]["reasons"][0].startswith("Said something")
    options = ("--detector", "talkative", "--games", exports, "--split", "folds")
    scored = reported(tipoff, "eval", "hints", *options)
    assert scored["brier"] != scored["chance_brier"]
