"""`tipoff train` and `tipoff eval`, as a researcher calls them."""

import json

import pytest
from msgspec.structs import replace

from detectors import catalog
from detectors.research.corpora import mafia, mafiascum
from detectors.research.evaluation import hints
from detectors.research.hints.held_out import ScoredGame
from detectors.research.jobs import Job, fill_weights
from detectors.research.training import fused, team
from games import jsonl
from games.engine.events import Out, Vote
from tests.detectors.made_up import played, scripted
from tipoff.cli.research import running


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


def test_the_default_is_calibrated_and_beats_chance_on_the_live_games(tipoff, corpora):
    found = reported(tipoff, "eval", "hints")
    protocol = {"votes": 733, "human_hit": 0.340, "chance": 0.295, "chance_brier": 0.199, "table_hit": 0.247}
    assert {key: round(found[key], 3) for key in protocol} == protocol
    assert found["hint_hit"] >= 0.36 and found["brier"] <= 0.193
    assert found["claimed"] == pytest.approx(found["hint_hit"], abs=0.06)


def test_no_cheap_trick_takes_the_hints_far_below_chance(tipoff, corpora):
    found = reported(tipoff, "eval", "tricks")
    assert round(found["chance"], 3) == 0.278 and found["hint_hit"] >= 0.25
    assert len({it["hint"] for it in found["hits"].values()}) == len(found["hits"])


@pytest.mark.parametrize("name", ["team", "fused"])
def test_training_on_the_live_games_rebuilds_the_shipped_weights_for_chat(corpora, tmp_path, name):
    (tmp_path / f"{name}-signals.json").write_text("stale")
    fill_weights(tmp_path, catalog.WEIGHTS)
    {"team": team, "fused": fused}[name].run(
        Job(corpora, tmp_path, tmp_path, exports=mafia.load(corpora), cache=tmp_path)
    )
    built, shipped = (
        json.loads((it / f"{name}-signals.json").read_text()) for it in (tmp_path, catalog.WEIGHTS)
    )
    assert built == {signal: pytest.approx(by_style, abs=0.05) for signal, by_style in shipped.items()}


@pytest.fixture
def few_threads(corpora, monkeypatch):
    """The first days of a few forum games, and a few live ones, stand in for the corpora."""

    def first_day(game):
        events = game.record.events
        end = next(at for at, event in enumerate(events) if isinstance(event, Out))
        return replace(game, record=replace(game.record, events=events[: end + 1]))

    load, load_live = mafiascum.load, mafia.load
    monkeypatch.setattr(
        mafiascum, "load", lambda *folders: [first_day(it) for it in load(*folders, most=7)[:5]]
    )
    monkeypatch.setattr(mafiascum, "load_irregular", lambda *_: [])
    monkeypatch.setattr(mafia, "load", lambda folder: load_live(folder)[:3])
    monkeypatch.setattr(
        mafiascum, "load_set_aside", lambda *folders: [first_day(it) for it in load(*folders, most=7)[5:]]
    )


def test_the_games_set_aside_are_scored_and_not_trained_on(tipoff, few_threads, corpora, home, monkeypatch):
    seen, run = [], fused.run
    monkeypatch.setattr(fused, "run", lambda job: seen.extend(job.games()) or run(job))
    words = "eval", "hints", "--corpus", "mafiascum", "--split", "set-aside"
    found, aside = reported(tipoff, *words), mafiascum.load_set_aside(corpora, home / "cache")
    voters = [
        {it.player for it in game.record.events if isinstance(it, Vote) and it.target} for game in aside
    ]
    assert found["votes"] == sum(len(its & game.powerless) for its, game in zip(voters, aside, strict=True))
    assert len(seen) == 8 and not any(game.record in seen for game in aside)
    assert reported(tipoff, *words) == found  # now from the cache


def test_scoring_forum_games_with_the_shipped_weights_is_marked_as_flattering(tipoff, few_threads):
    out = tipoff("eval", "hints", "--corpus", "mafiascum", "--split", "none")[1]
    assert "fused on 5 games" in out and "flatter" in out


def test_a_forum_case_is_a_days_last_vote_cut_before_its_post():
    record = scripted("day", "Bo > Cy", "Di > Cy", "Bo: on second thoughts", "Bo > Ed", "Bo >")
    record = replace(record, events=tuple(replace(it, t=min(it.t, 3)) for it in record.events))
    assert ScoredGame(record, frozenset({"Bo"})).cuts == [(3, "Bo", "Ed")]
    assert [cut.position for cut in ScoredGame(record).cuts] == [1, 2, 4]


def test_discord_text_is_not_trained_on_but_its_votes_are(tipoff, tmp_path):
    def trained(source):
        games = write_exports(tmp_path / source, source=source)
        return reported(tipoff, "train", "--games", games, "fused", "--out", tmp_path / "out")["signals"]

    on_discord = trained("discord")
    assert on_discord["chat_words_by"][0] == 0 and on_discord["follow_by"][0] != 0
    assert trained("terminal")["chat_words_by"][0] != 0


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

    def interrupted_once(detectors, reader, record, cuts, at):
        scored.append(at)
        if len(scored) == 3:
            raise KeyboardInterrupt
        return score_game(detectors, reader, record, cuts, at)

    monkeypatch.setattr(hints, "score_game", interrupted_once)
    assert tipoff(*words)[0] == 130
    assert reported(tipoff, *words) == whole
    assert scored == [0, 1, 2, 2, 3, 4]
    assert not list((home / "work").iterdir())


@pytest.mark.parametrize(
    ("flags", "expected"), [((), ["team", "fused"]), (("--fresh",), ["team", "team", "fused"])]
)
def test_training_everything_keeps_the_order_and_resumes(tipoff, exports, monkeypatch, flags, expected):
    monkeypatch.setattr(running, "jobs_in", lambda _: {"fused": fused, "team": team})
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
    assert table["+ team"]["brier"] != table["default"]["brier"] != table["without talk"]["brier"]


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
        ("eval hints --games few --plot nowhere/plot.png", "nowhere is not a folder"),
        ("eval hints --games few --weights few", "not a folder of weights"),
        ("eval hints --corpus mafiascum --split corpus", "of one corpus"),
        ("eval lies --corpus mafiascum --models published", "Diplomacy's"),
        ("eval samples --games few", "does not apply"),
        ("train fused --out few/0.jsonl", "is not a folder"),
        ("eval hints --games few --corpus mafiascum", "not both"),
        ("eval hints --games few --split set-aside", "add --corpus"),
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
