import shutil
from random import Random

import pytest
from msgspec.structs import replace

from detectors.language import hub
from detectors.language.encoder import SMALL
from detectors.roles.recipes import SMALL_GPT2
from games import jsonl
from tests.hints.made_up import scripted

PLAYERS = ["Ana", "Bo", "Cy", "Di", "Ed"]
TELL = "frankly"
ENDINGS = ["hello", "no idea"]


def game_with_a_tell(seed):
    """Everyone says a line, and only the mafioso's has the tell."""
    rng = Random(seed)
    order = rng.sample(PLAYERS, len(PLAYERS))
    mafioso = rng.choice(PLAYERS)
    steps = [
        f"{player}: {TELL if player == mafioso else rng.choice(['well', 'so'])} {rng.choice(ENDINGS)}"
        for player in order
    ]
    roles = {player: "mafioso" if player == mafioso else "bystander" for player in PLAYERS}
    return replace(
        scripted("day", *steps, players=" ".join(PLAYERS), deceivers=1), roles=roles, source="terminal"
    )


def write_games(folder, records):
    folder.mkdir(exist_ok=True)
    for number, record in enumerate(records):
        (folder / f"{number:02}.jsonl").write_text(jsonl.dumps(record), encoding="utf-8")
    return folder


@pytest.fixture
def exports(tmp_path):
    return write_games(tmp_path / "games", map(game_with_a_tell, range(10)))


@pytest.fixture(scope="session")
def tiny(tmp_path_factory):
    """For each model, a folder with an untrained backbone of its kind, small enough to fine-tune here."""
    import torch
    from transformers import BertConfig, BertModel, GPT2Config, GPT2LMHeadModel

    torch.manual_seed(0)
    sizes = {"hidden_size": 16, "num_hidden_layers": 2, "num_attention_heads": 2, "initializer_range": 0.3}
    bert = BertModel(
        BertConfig(**sizes, intermediate_size=32, hidden_dropout_prob=0, attention_probs_dropout_prob=0)
    )
    gpt2 = GPT2LMHeadModel(GPT2Config(**sizes))
    folders = []
    for model, tokens_of in ((bert, SMALL), (gpt2, SMALL_GPT2)):
        folders.append(tmp_path_factory.mktemp("backbone"))
        model.save_pretrained(folders[-1])
        shutil.copyfile(hub.file(tokens_of, "tokenizer.json"), folders[-1] / "tokenizer.json")
    return {"standard": str(folders[0]), "utterance": str(folders[0]), "generative": str(folders[1])}
