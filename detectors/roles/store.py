"""Makes, saves and loads the role models."""

from pathlib import Path

import msgspec
from safetensors.torch import load_model, save_model

from . import card
from .classifiers import Standard, Utterance
from .generative import Generative
from .model import RoleModel
from .recipes import Recipe

_CLASSES: dict[str, type[RoleModel]] = {
    "standard": Standard,
    "utterance": Utterance,
    "generative": Generative,
}


def untrained(name: str, recipe: Recipe) -> RoleModel:
    return _CLASSES[name](recipe)


def save(weights: Path, name: str, model: RoleModel, about: card.Card) -> None:
    """In one step, so that a running bot never meets half a file."""
    partial = card.path(weights, name).with_suffix(".part")
    save_model(model.learned, str(partial), {card.KEY: msgspec.json.encode(about).decode()})
    partial.chmod(0o644)  # safetensors leaves it to its owner, and the bot may run as another user
    partial.replace(card.path(weights, name))


def load(weights: Path, name: str) -> RoleModel:
    model = untrained(name, card.read(weights, name).recipe)
    try:
        load_model(model.learned, card.path(weights, name))
    except RuntimeError as error:
        raise card.unusable(card.path(weights, name)) from error
    return model
