import json
import shutil

import pytest
import torch
from msgspec.structs import replace

from detectors import catalog
from detectors.evidence.role_classifiers import store
from detectors.evidence.role_classifiers.dialog import DialogLine
from detectors.research.role_classifiers import fitting
from detectors.research.role_classifiers.labelled_chat import Labelled, labelled
from detectors.research.role_classifiers.learners import model_scorer
from detectors.research.role_classifiers.presets import MODELS, PRESETS
from tests.detectors.wording import reasons

from .conftest import TELL, game_with_a_tell, write_games

UNSEEN = [game_with_a_tell(seed) for seed in range(100, 103)]


@pytest.mark.parametrize("name", [*MODELS, "spelling"])
def test_training_on_exports_learns_their_tell(tipoff, exports, tmp_path, name):
    longer = ["--epochs", 40] if name == "generative" else []  # these games are two steps an epoch
    code, _, err = tipoff("train", name, "--games", exports, "--out", tmp_path / "out", *longer)
    assert code == 0, err
    for record in UNSEEN:
        top = catalog.rank(record, name, weights=tmp_path / "out").suspects[0]
        assert record.roles[top.player] == "mafioso"
        assert TELL in " ".join(reasons(top))


@pytest.mark.parametrize("name", MODELS)
def test_the_papers_preset_trains_every_weight_and_ranks(tipoff, exports, tiny, tmp_path, name):
    out = tmp_path / "out"
    options = ["--preset", "paper", "--backbone", tiny[name], "--epochs", 1, "--first", 4, "--json"]
    code, printed, err = tipoff("train", name, "--games", exports, "--out", out, *options)
    assert code == 0, err
    assert json.loads(printed)["games"] == 4
    trained = store.load(out, name)
    before = store.untrained(name, trained.spec).backbone.get_input_embeddings().weight
    assert not torch.equal(trained.backbone.get_input_embeddings().weight, before)
    assert sum(it.p for it in catalog.rank(UNSEEN[0], name, weights=out).suspects) == pytest.approx(1)


@pytest.mark.parametrize("name", MODELS)
def test_fine_tuning_learns_who_says_what(tiny, name):
    spec = replace(PRESETS["paper"][name], backbone=tiny[name], learning_rate=0.01, epochs=60)
    model = store.untrained(name, spec)
    guilty = Labelled((DialogLine(0, "Bo", "P1", TELL),), frozenset({"Bo"}))
    innocent = Labelled((DialogLine(0, "Bo", "P1", "well"),), frozenset())
    fitting.fit(model, [guilty, innocent])
    score = model_scorer(name, model)
    assert score(guilty)["Bo"] > 0.3 > -0.3 > score(innocent)["Bo"]


def test_an_interrupted_run_resumes_to_the_same_weights_and_another_seed_differs(tiny, tmp_path, monkeypatch):
    games = [labelled(game_with_a_tell(seed)) for seed in range(3)]
    spec = replace(PRESETS["paper"]["generative"], backbone=tiny["generative"], epochs=2)
    monkeypatch.setattr(fitting, "CHECKPOINT_SECONDS", 0)

    def train(seed=0, work=None, stop_after=None):
        model, steps = store.untrained("generative", spec), []

        def losses(*batch):
            if len(steps) == stop_after:
                raise KeyboardInterrupt
            steps.append(batch)
            return type(model).losses(model, *batch)

        model.losses = losses
        fitting.fit(model, games, seed, work)
        return torch.cat([part.flatten() for part in model.parameters()]), len(steps)

    whole, all_steps = train()
    with pytest.raises(KeyboardInterrupt):
        train(work=tmp_path, stop_after=4)
    resumed, steps = train(work=tmp_path)
    assert steps == all_steps - 4
    assert torch.equal(resumed, whole)
    assert not torch.equal(train(seed=1, work=tmp_path)[0], whole)


@pytest.mark.parametrize(
    "command", [("train", "standard"), ("train", "spelling"), ("eval", "roles", "--detector", "spelling")]
)
def test_nothing_learns_from_discord_text(tipoff, tmp_path, monkeypatch, command):
    monkeypatch.setenv("TIPOFF_WEIGHTS", str(shutil.copytree(catalog.WEIGHTS, tmp_path / "out")))
    games = write_games(
        tmp_path / "games", (replace(game_with_a_tell(seed), source="discord") for seed in range(5))
    )
    code, _, err = tipoff(*command, "--games", games)
    assert code == 1
    assert "public chat" in err


@pytest.mark.parametrize(("name", "other"), [("standard", "generative"), ("generative", "standard")])
def test_a_backbone_of_the_wrong_kind_is_refused(tipoff, exports, tiny, tmp_path, name, other):
    code, _, err = tipoff(
        "train", name, "--games", exports, "--out", tmp_path / "out", "--backbone", tiny[other]
    )
    assert code == 1
    assert "kind" in err.splitlines()[-1]
