"""The role models learn from long posts first, and keep a head for each kind of table."""

import json
import shutil
from random import Random

import pytest
import torch
from msgspec.structs import replace
from safetensors import safe_open
from safetensors.torch import load_file, save_file

from detectors import catalog
from detectors.evidence.role_classifiers import store
from detectors.interface import DetectorError, Unread
from detectors.research.corpora import mafiascum
from detectors.research.corpora.mafiascum import ForumGame
from detectors.research.jobs import Job
from detectors.research.role_classifiers.forum import reading, study, training
from detectors.research.role_classifiers.labelled_chat import labelled, player_scores
from detectors.research.role_classifiers.presets import MODELS, PRESETS
from tests.detectors.made_up import scripted

from .conftest import PLAYERS, TELL, game_with_a_tell, write_games

FILLER = "notwithstanding circumstances nevertheless understanding particularly responsibility"


def forum_game(seed, tell="honestly", honest=TELL):
    """Long posts, in which the honest use the word that gives the mafioso away in fast chat."""
    rng = Random(seed)
    mafioso = rng.choice(PLAYERS)
    steps = [
        f"{player}: {FILLER} {f'{tell if player == mafioso else honest} ' * 3}"
        for _ in range(4)
        for player in rng.sample(PLAYERS, len(PLAYERS))
    ]
    roles = {player: "mafioso" if player == mafioso else "bystander" for player in PLAYERS}
    return replace(scripted("day", *steps, players=" ".join(PLAYERS), deceivers=1), roles=roles)


def finds_the_mafioso(record, name, weights):
    return record.roles[catalog.rank(record, name, weights=weights).suspects[0].player] == "mafioso"


@pytest.mark.parametrize("name", MODELS)
def test_each_kind_of_table_gets_its_own_head(tipoff, tiny, tmp_path, name):
    games = write_games(tmp_path / "games", [*map(forum_game, range(10)), *map(game_with_a_tell, range(30))])
    options = ("--json", "--backbone", tiny[name], "--epochs", 8) if name == "generative" else ("--json",)
    code, out, err = tipoff("train", name, "--games", games, "--out", tmp_path / "out", *options)
    assert code == 0, err
    assert (json.loads(out)["forum_games"], json.loads(out)["games"]) == (10, 30)
    assert all(finds_the_mafioso(forum_game(seed), name, tmp_path / "out") for seed in range(100, 104))
    assert all(finds_the_mafioso(game_with_a_tell(seed), name, tmp_path / "out") for seed in range(100, 104))
    assert not (tmp_path / "home" / "cache").exists()  # these games are someone's own


def test_fast_chat_takes_from_the_forum_what_its_own_games_bear_out(tipoff, tmp_path):
    """No chat game holds the second tell, so only the forum can have taught it."""

    def saying(seed, tell):
        record = game_with_a_tell(seed)
        said = {"mafioso": tell, "bystander": "hello"}
        events = (replace(it, text=said[record.roles[it.player]]) for it in record.lines)
        return replace(record, events=(record.events[0], *events))

    def lean(*options):
        out = tmp_path / f"out{len(options)}"
        assert tipoff("train", "standard", "--games", games, "--out", out, *options)[0] == 0
        view = scripted("day", "Bo: zebra", "Cy: hello")
        zebra, hello = catalog.reader("standard", out).read([Unread(view)])[0]
        return zebra["standard"] - hello["standard"]

    forum = [forum_game(seed, ("zebra", TELL)[seed % 2], "hello") for seed in range(10)]
    games = write_games(tmp_path / "games", [*forum, *(saying(seed, TELL) for seed in range(5))])
    assert lean() > lean("--without-forum", "--first", 15)


@pytest.mark.parametrize("name", MODELS)
def test_the_study_scores_players_as_the_detector_would(tiny, tmp_path, monkeypatch, name):
    monkeypatch.setattr("detectors.language.precision.for_corpora", lambda: torch.float32)
    reading.model.cache_clear()
    spec = replace(PRESETS["small"][name], backbone=tiny[name], epochs=1)
    games = [labelled(forum_game(seed)) for seed in range(4)]
    learner = training.learner(Job(tmp_path, tmp_path, tmp_path, cache=tmp_path), name, spec, games)
    [[studied]] = learner.scores([range(3)], [3])
    model = store.untrained(name, spec)
    [scores] = model.scores_by([learner.fit(range(3))], model.examples(games[3].lines))
    assert studied == pytest.approx(player_scores(name, spec, games[3].lines, scores), abs=1e-4)
    assert max(studied, key=studied.get) in games[3].deceivers


@pytest.fixture
def forum(monkeypatch):
    """The tell is reversed in the games set aside, where Ana's seat was once held by a regular."""

    def games(seeds, handles=PLAYERS, **tells):
        made = [ForumGame(at, forum_game(at, **tells), {}, frozenset(), tuple(handles)) for at in seeds]
        return lambda *_: made

    regulars = ["regular"]
    monkeypatch.setattr(mafiascum, "load", games(range(5), regulars))
    monkeypatch.setattr(mafiascum, "load_irregular", games([5], regulars))
    aside = games(range(6, 9), ["Ana", "Regular", *PLAYERS[1:]], tell=TELL, honest="honestly")
    monkeypatch.setattr(mafiascum, "load_set_aside", aside)
    monkeypatch.setattr(study, "SIZES", (2,))


def test_forum_games_are_scored_unseen_and_are_read_once(tipoff, forum, tiny, tmp_path, monkeypatch):
    def figures(*options):
        model = "--detector", "standard", "--backbone", tiny["standard"]
        code, out, err = tipoff("eval", "roles", "--corpus", "mafiascum", *model, *options, "--json")
        assert code == 0, err
        return json.loads(out)

    aside = figures("--split", "set-aside")
    assert (aside["games"], aside["speakers"], aside["newcomers"]) == (3, 15, 12)
    assert aside["training_games"] == [2, 6]
    assert aside["curve"] == aside["detectors"]["tf-idf"]["curve"] == [0, 0]
    monkeypatch.setattr(reading, "model", None)
    assert [figures()[key] for key in ("games", "auc", "auc_in_game")] == [5, 1, 1]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("roles", "--split", "set-aside"), "need --corpus"),
        (("roles", "--plot", "curve.png"), "needs --corpus"),
        (("answers", "--corpus", "mafiascum", "--data", "own.csv"), "not both"),
    ],
)
def test_options_that_do_not_fit_are_refused(tipoff, forum, words, cause):
    code, _, err = tipoff("eval", *words)
    assert (code, cause in err) == (1, True)


def test_released_weights_load_and_a_damaged_forum_head_names_its_command(tmp_path):
    """0.1.1 wrote no share of the forum, and no head for it."""
    path = catalog.WEIGHTS / "generative.safetensors"
    with safe_open(path, "pt") as file:
        released = {key: it for key, it in load_file(path).items() if key != "forum_share"}
        save_file(released, tmp_path / path.name, file.metadata())
    assert store.load(tmp_path, "generative").forum is None
    shutil.copy(catalog.WEIGHTS / "spelling.json", tmp_path / "generative-forum.safetensors")
    with pytest.raises(DetectorError, match="`tipoff train generative` rebuilds"):
        catalog.load("generative", tmp_path)
