"""Pretrained backbones, from a folder or the Hugging Face hub. Importing this does not import torch."""

from pathlib import Path
from typing import Any

from tokenizers import Tokenizer

from ..interface import DetectorError, cause

# Data only: no pickles, no code, and none of the copies for other frameworks.
_FILES = ("config.json", "tokenizer.json", "model.safetensors")
# Tipoff's weights were fitted on these commits, and would misread a model that its owner has since changed.
REVISIONS = {
    "sentence-transformers/all-MiniLM-L6-v2": "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    "Xenova/all-MiniLM-L6-v2": "751bff37182d3f1213fa05d7196b954e230abad9",
    "google-bert/bert-base-uncased": "86b5e0934494bd15c9632b12f734a8a67f723594",
    "openai-community/gpt2": "607a30d783dfa663caf39e06633721c8d4cfcd7e",
    "distilbert/distilgpt2": "2290a62682d06624634c1f46a6ad5be0f47f38aa",
}


def file(name: str, part: str) -> Path:
    """One file of a model. It is downloaded once, with a progress bar, so later starts need no network."""
    if Path(name).is_dir():
        if not (Path(name) / part).is_file():
            raise DetectorError(f"the model folder {name} has no {part}")
        return Path(name) / part

    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    revision = REVISIONS.get(name)  # a researcher's own choice of model is taken as it stands
    try:
        found = try_to_load_from_cache(name, part, revision=revision)
        return Path(found if isinstance(found, str) else hf_hub_download(name, part, revision=revision))
    except Exception as error:  # the hub client raises its HTTP library's errors as well as its own
        raise DetectorError(f"cannot download {name} from the Hugging Face hub: {cause(error)}") from error


def folder(name: str) -> Path:
    """Where the model's files are."""
    return [file(name, part) for part in _FILES][-1].parent


def absolute(name: str) -> str:
    """A folder by its whole path, since weights name their model and are used from other folders."""
    return str(Path(name).resolve()) if Path(name).is_dir() else name


def version(name: str) -> object:
    """Changes when the model does: one in a folder may be replaced under the same name."""
    weights = Path(name) / "model.safetensors"
    return (str(weights.resolve()), weights.stat().st_mtime_ns) if weights.is_file() else name


def tokenizer(name: str) -> Tokenizer:
    """The model's tokenizer, for which a player who types "[SEP]" has typed five characters."""
    path = file(name, "tokenizer.json")
    try:
        loaded: Tokenizer = Tokenizer.from_file(str(path))
    except Exception as error:  # the library raises nothing narrower
        raise DetectorError(f"cannot load {path}: {cause(error)}") from error
    loaded.no_padding()
    loaded.no_truncation()
    loaded.encode_special_tokens = True
    return loaded


def backbone(name: str, kind: str = "AutoModel", layers: int | None = None) -> Any:
    """The model in evaluation mode, as the class of transformers that `kind` names, or its first `layers`."""
    import torch
    import transformers
    from safetensors import SafetensorError

    where = folder(name)
    # Its report of unused pretraining heads would land in the middle of a game in the terminal.
    transformers.logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    hook = transformers.logging.set_tqdm_hook(
        lambda bar, args, named: bar(*args, **named | {"disable": True})
    )
    try:
        config = transformers.AutoConfig.from_pretrained(where)
        if layers:
            config.num_hidden_layers = min(layers, config.num_hidden_layers)
        if getattr(config, "activation_function", None) == "gelu_new":  # GPT-2's, written out in six steps
            config.activation_function = "gelu_pytorch_tanh"  # the same in one
        model, report = getattr(transformers, kind).from_pretrained(
            where, config=config, dtype=torch.float32, ignore_mismatched_sizes=True, output_loading_info=True
        )
    except (OSError, ValueError, SafetensorError) as error:
        raise DetectorError(f"cannot load the model in {where}: {cause(error)}") from error
    finally:
        transformers.logging.set_tqdm_hook(hook)
    # transformers draws what it cannot load at random. Only BERT's pooler is never read.
    if report["mismatched_keys"] or any(not key.startswith("pooler.") for key in report["missing_keys"]):
        problem = "it is of the wrong kind, or model.safetensors does not fit config.json"
        raise DetectorError(f"cannot load the model in {where}: {problem}")
    return model.eval()
