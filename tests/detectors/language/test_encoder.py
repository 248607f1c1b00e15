import json
import os
import re
import shutil
import subprocess
import sys

import numpy as np
import pytest

from detectors.interface import DetectorError
from detectors.language import hub
from detectors.language.encoder import BERT, SMALL, SMALL_FOR_ONNX, Encoder, encoder
from detectors.research.role_classifiers.presets import PRESETS

TEXTS = ["I think Bo is lying", "Bo is not telling the truth", "", "晚上好 🙂", "lunch " * 2000, "a [SEP] b"]


def python(program, **environment):
    done = subprocess.run(
        [sys.executable, "-c", program], env=os.environ | environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_like_meanings_lie_close():
    lying, untruthful, *others = encoder().embed(TEXTS)
    assert lying @ untruthful > 0.7 > max(lying @ other for other in others)
    assert encoder() is encoder(SMALL)
    assert encoder().embed([]).shape == (0, 384)


def test_onnx_alone_and_torch_in_a_batch_agree():
    in_torch = Encoder(str(hub.folder(SMALL))).embed(TEXTS)
    uncached = Encoder(cache_bytes=0)
    assert np.concatenate([uncached.embed([text]) for text in TEXTS]) == pytest.approx(in_torch, abs=1e-5)


def test_the_cache_keeps_the_most_recent_texts_only(monkeypatch):
    small, encoded = Encoder(cache_bytes=2 * 384 * 4), []
    encode = small._encode
    monkeypatch.setattr(small, "_encode", lambda texts: encoded.extend(texts) or encode(texts))
    for texts in (["a", "b", "a"], ["c"], ["a", "c"], ["b"]):
        assert small.embed(texts) == pytest.approx(encoder().embed(texts), abs=1e-5)
    assert encoded == ["a", "b", "c", "b"]


def test_a_typed_control_token_stays_text():
    assert hub.tokenizer(SMALL).encode("a [SEP] b").tokens.count("[SEP]") == 1


def test_a_downloaded_encoder_needs_neither_torch_nor_the_hub_and_a_missing_one_says_why(tmp_path):
    encoder()
    program = """
import sys
from detectors.interface import DetectorError
from detectors.language.encoder import encoder
try:
    print(encoder().embed(["hi"]).shape, "torch" in sys.modules)
except DetectorError as error:
    print(error)
"""
    assert python(program, HF_HUB_OFFLINE="1") == "(1, 384) False\n"
    message = python(program, HF_HUB_OFFLINE="1", HF_HUB_CACHE=str(tmp_path))
    assert message.startswith(f"cannot download {SMALL_FOR_ONNX}")
    assert message.count("\n") == 1


@pytest.mark.parametrize("part", ["config.json", "tokenizer.json", "model.safetensors"])
def test_a_model_folder_with_a_missing_or_damaged_file_is_refused(tmp_path, part):
    for file in {"config.json", "tokenizer.json", "model.safetensors"} - {part}:
        (tmp_path / file).symlink_to(hub.file(SMALL, file))
    with pytest.raises(DetectorError, match=f"has no {part}"):
        Encoder(str(tmp_path))
    (tmp_path / part).write_text("half a download")
    with pytest.raises(DetectorError, match="cannot load"):
        Encoder(str(tmp_path))


def test_every_model_that_tipoff_names_is_pinned_to_a_commit():
    backbones = {spec.backbone for preset in PRESETS.values() for spec in preset.values()}
    for name in {BERT, SMALL, SMALL_FOR_ONNX, *backbones}:
        assert re.fullmatch("[0-9a-f]{40}", hub.REVISIONS[name])


def test_a_newer_commit_of_a_model_is_not_loaded(tmp_path):
    cached = tmp_path / f"models--{SMALL.replace('/', '--')}"
    for commit, content in ((hub.REVISIONS[SMALL], "pinned"), ("f" * 40, "newer")):
        (cached / "snapshots" / commit).mkdir(parents=True)
        (cached / "snapshots" / commit / "config.json").write_text(content)
    (cached / "refs").mkdir()
    (cached / "refs" / "main").write_text("f" * 40)
    program = f"from detectors.language import hub; print(hub.file({SMALL!r}, 'config.json').read_text())"
    assert python(program, HF_HUB_OFFLINE="1", HF_HUB_CACHE=str(tmp_path)) == "pinned\n"


@pytest.mark.parametrize("change", [{"num_hidden_layers": 3}, {"hidden_size": 32}])
def test_a_model_whose_weights_do_not_fit_its_config_is_not_filled_up_at_random(tiny, tmp_path, change):
    config = shutil.copytree(tiny["standard"], tmp_path / "model") / "config.json"
    config.write_text(json.dumps(json.loads(config.read_text()) | change))
    with pytest.raises(DetectorError, match=r"does not fit config\.json"):
        Encoder(str(config.parent))
