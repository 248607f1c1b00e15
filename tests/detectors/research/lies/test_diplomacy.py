import json
from dataclasses import replace

import pytest
from msgspec.structs import replace as changed

from detectors import catalog
from detectors.interface import Unread
from detectors.research.answers.dialogues import of_diplomacy
from detectors.research.corpora import diplomacy, mafia
from detectors.research.lies import board, embeddings
from games import jsonl
from games.engine.events import Say
from games.engine.views import public_view
from tests.detectors.made_up import played, scripted

from .conftest import FALSE, TRUE


def test_the_published_split(corpora):
    splits = [diplomacy.load(corpora, split) for split in ("train", "validation", "test")]
    assert [len(games) for games in splits] == [9, 1, 2]
    assert [sum(map(len, games)) for games in splits] == [13132, 1416, 2741]
    assert [sum(it.lie for game in games for it in game) for games in splits] == [591, 56, 240]


def test_no_feature_sees_a_label_or_a_later_message(corpora):
    game = diplomacy.load(corpora, "validation")[0][:300]
    relabelled = [replace(it, lie=not it.lie, doubted=not it.doubted) for it in game[:200]]
    assert board.of_messages(relabelled) == board.of_messages(game)[:200]


def test_a_pair_is_the_end_of_one_turn_and_the_start_of_the_next():
    said = [("italy", "a"), ("italy", "b"), ("turkey", "c"), ("turkey", "d"), ("italy", "e")]
    other = {"italy": "turkey", "turkey": "italy"}
    game = [
        diplomacy.Message(by, other[by], text, text == "c", None, 1901, "Fall", 3, 0) for by, text in said
    ]
    assert [it.pairs for it in of_diplomacy([game])] == [[("b", "c", True)], [("d", "e", False)]]


def evaluate(tipoff):
    code, out, error = tipoff("eval", "lies", "--models", "improved", "tf-idf", "--json")
    assert code == 0, error
    return json.loads(out)


def test_eval_learns_from_the_training_games_and_fixes_nothing_on_the_test_games(
    tipoff, diplomacy_folder, monkeypatch
):
    found = evaluate(tipoff)
    assert (found["model"], found["trainable_parameters"]) == ("improved", 1345)
    assert min(found["macro_f1"], found["lie_f1"], found["auc"], found["models"]["tf-idf"]["auc"]) > 0.85
    assert found["gain_over"]["people"][0] > 0

    path = diplomacy_folder / "test.jsonl"
    rows = [json.loads(line) for line in path.read_text().splitlines()]
    flipped = [row | {"sender_labels": [not it for it in row["sender_labels"]]} for row in rows]
    path.write_text("\n".join(map(json.dumps, flipped)))
    monkeypatch.setattr(embeddings, "encoder", None)  # the second run finds every embedding on disk
    again = evaluate(tipoff)
    assert again["auc"] == pytest.approx(1 - found["auc"])
    assert again["cross_validated"] == found["cross_validated"]


def test_a_damaged_corpus_gets_one_line(tipoff, diplomacy_folder):
    (diplomacy_folder / "train.jsonl").write_text('{"game_id": 1}')
    code, _, error = tipoff("eval", "lies")
    assert (code, error.count("\n")) == (1, 1)
    assert "train.jsonl is damaged" in error


def write_games(folder, liars):
    """Games in which the deceivers, or else the honest, talk like the made-up corpus's liars."""
    folder.mkdir()
    for seed in range(12):
        game = played(seed=seed, lines=2)
        events = [
            changed(it, text=(FALSE if (game.roles[it.player] == "mafioso") == liars else TRUE)[at % 3])
            if isinstance(it, Say)
            else it
            for at, it in enumerate(game.events)
        ]
        (folder / f"{seed}.jsonl").write_text(jsonl.dumps(changed(game, events=tuple(events))))


def test_training_weighs_lies_only_as_far_as_they_give_deceivers_away(tipoff, diplomacy_folder, tmp_path):
    write_games(tmp_path / "telling", liars=True)
    write_games(tmp_path / "misleading", liars=False)
    telling = json.loads(tipoff("train", "pu-lie", "--games", "telling", "--out", "weights", "--json")[1])
    assert not telling["in_mafia"]  # they hold no claim to learn from
    view = public_view(scripted("day", f"Bo: {FALSE[0]}", f"Cy: {TRUE[0]}"))
    lie, truth = catalog.reader("pu-lie", tmp_path / "weights").read([Unread(view)])[0]
    assert lie["lie"] > truth["lie"]

    network = (tmp_path / "weights" / "pu-lie.safetensors").read_bytes()
    words = "--games", "misleading", "--out", "weights", "--calibrate-only", "--seed", 1, "--json"
    misleading = json.loads(tipoff("train", "pu-lie", *words)[1])
    assert telling["slope"] > 1 > 0.1 > misleading["slope"] > 0
    assert (tmp_path / "weights" / "pu-lie.safetensors").read_bytes() == network


def test_games_whose_text_may_not_be_used_leave_the_scale_to_the_corpora(
    tipoff, diplomacy_folder, corpora, tmp_path, monkeypatch
):
    some = mafia.load(corpora)[:6]
    monkeypatch.setattr(mafia, "load", lambda _: some)
    (tmp_path / "games").mkdir()
    (tmp_path / "games" / "one.jsonl").write_text(jsonl.dumps(changed(played(lines=30), source="discord")))
    _, out, _ = tipoff("train", "pu-lie", "--games", "games", "--out", "weights")
    assert "pu-lie on 6 games" in out
