"""Makes, saves and loads the role models."""

from pathlib import Path

import msgspec
from safetensors.torch import load_model, save_model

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


def untrained(name: str, spec: ClassifierSpec) -> RoleModel:
    return _CLASSES[name](spec)


def save(weights: Path, name: str, model: RoleModel, about: card.ClassifierCard) -> None:
    with replacing(card.path(weights, name)) as arriving:
        save_model(model.learned, str(arriving), {card.KEY: msgspec.json.encode(about).decode()})
        arriving.chmod(0o644)  # safetensors leaves it to its owner, and the bot may run as another user


def load(weights: Path, name: str) -> RoleModel:
    model = untrained(name, card.read(weights, name).spec)
    try:
        load_model(model.learned, card.path(weights, name))
    except RuntimeError as error:
        raise card.unusable(card.path(weights, name)) from error
    return model
