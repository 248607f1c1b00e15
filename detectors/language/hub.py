"""Pretrained backbones, from a folder or the Hugging Face hub. Importing this does not import torch."""

from pathlib import Path
from typing import Any

from tokenizers import Tokenizer

from ..interface import DetectorError

# Data only: no pickles, no code, and none of the copies for other frameworks.
_FILES = ("config.json", "tokenizer.json", "model.safetensors")


def folder(name: str) -> Path:
    """Where the model's files are. Only missing files are downloaded, so later starts need no network."""
    if Path(name).is_dir():
        if missing := [file for file in _FILES if not (Path(name) / file).is_file()]:
            raise DetectorError(f"the model folder {name} has no {missing[0]}")
        return Path(name)

    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    for file in _FILES:
        try:
            found = try_to_load_from_cache(name, file)
            path = found if isinstance(found, str) else hf_hub_download(name, file)
        except Exception as error:  # the hub client raises its HTTP library's errors as well as its own
            cause = str(error).strip().partition("\n")[0] or type(error).__name__
            raise DetectorError(f"cannot download {name} from the Hugging Face hub: {cause}") from error
    return Path(path).parent


def tokenizer(name: str) -> Tokenizer:
    """The model's tokenizer, for which a player who types "[SEP]" has typed five characters."""
    loaded: Tokenizer = Tokenizer.from_file(str(folder(name) / "tokenizer.json"))
    loaded.no_padding()
    loaded.no_truncation()
    loaded.encode_special_tokens = True
    return loaded


def backbone(name: str, kind: str = "AutoModel") -> Any:
    """The model in evaluation mode, as the class of transformers that `kind` names."""
    where = folder(name)

    import torch
    import transformers
    from safetensors import SafetensorError

    # Its report of unused pretraining heads would land in the middle of a game in the terminal.
    transformers.logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    hook = transformers.logging.set_tqdm_hook(
        lambda bar, args, named: bar(*args, **named | {"disable": True})
    )
    try:
        return getattr(transformers, kind).from_pretrained(where, dtype=torch.float32).eval()
    except (OSError, ValueError, SafetensorError) as error:
        cause = str(error).strip().partition("\n")[0]
        raise DetectorError(f"cannot load the model in {where}: {cause}") from error
    finally:
        transformers.logging.set_tqdm_hook(hook)
