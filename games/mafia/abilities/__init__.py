"""The abilities, by id: each module here is one, and has an `ABILITY`."""

import pkgutil
from importlib import import_module

from ..ability import Ability

ABILITIES: dict[str, Ability] = {
    module.name: import_module(f".{module.name}", __name__).ABILITY
    for module in pkgutil.iter_modules(__path__)
}
