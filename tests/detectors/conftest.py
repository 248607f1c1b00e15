import shutil

import pytest

from detectors.language import hub
from detectors.language.encoder import SMALL
from detectors.research.role_classifiers.presets import SMALL_GPT2


@pytest.fixture(scope="session")
def tiny(tmp_path_factory):
    """For each model, a folder with an untrained backbone of its kind, small enough to fine-tune here."""
    import torch
    from transformers import BertConfig, BertModel, GPT2Config, GPT2LMHeadModel

    torch.manual_seed(0)
    sizes = {"hidden_size": 16, "num_hidden_layers": 2, "num_attention_heads": 2, "initializer_range": 0.3}
    bert = BertModel(
        BertConfig(**sizes, intermediate_size=32, hidden_dropout_prob=0.0, attention_probs_dropout_prob=0.0)
    )
    gpt2 = GPT2LMHeadModel(GPT2Config(**sizes))
    folders = []
    for model, tokens_of in ((bert, SMALL), (gpt2, SMALL_GPT2)):
        folders.append(tmp_path_factory.mktemp("backbone"))
        model.save_pretrained(folders[-1])
        shutil.copyfile(hub.file(tokens_of, "tokenizer.json"), folders[-1] / "tokenizer.json")
    return {"standard": str(folders[0]), "utterance": str(folders[0]), "generative": str(folders[1])}
