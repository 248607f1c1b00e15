"""Makes, saves and loads the role models."""

from pathlib import Path

import msgspec
from safetensors.torch import load_model, save_model
from torch import nn

from ...files import replacing
from . import card
from .classifiers import Standard, Utterance
from .generative import Generative
from .model import RoleModel
from .spec import ClassifierSpec

_CLASSES: dict[str, type[RoleModel]] = {
    "standard": Standard,
    "utterance": Utterance,
    "generative": Generative,
}
_NOT_IN_RELEASED_WEIGHTS = {"forum_share"}


def untrained(name: str, spec: ClassifierSpec) -> RoleModel:
    return _CLASSES[name](spec)


def save(weights: Path, name: str, learned: nn.Module, about: card.ClassifierCard) -> None:
    with replacing(card.path(weights, name)) as arriving:
        save_model(learned, str(arriving), {card.KEY: msgspec.json.encode(about).decode()})
        arriving.chmod(0o644)  # safetensors leaves it to its owner, and the bot may run as another user


def load(weights: Path, name: str) -> RoleModel:
    model = untrained(name, card.read(weights, name).spec)
    _fill(model.learned, weights, name)
    model.forum = load_forum_head(weights, name, model)
    return model


def load_forum_head(weights: Path, name: str, model: RoleModel) -> nn.Module | None:
    """The head for long posts, if `weights` has one that suits the model."""
    if card.read_for_forums(weights, name, model.spec) is None:
        return None
    head = model.new_forum_head()
    _fill(head, weights, card.for_forums(name))
    return head


def _fill(learned: nn.Module, weights: Path, name: str) -> None:
    with card.reading(weights, name):
        missing, unknown = load_model(learned, card.path(weights, name), strict=False)
        if unknown or set(missing) - _NOT_IN_RELEASED_WEIGHTS:
            raise ValueError("its tensors are not this model's")
