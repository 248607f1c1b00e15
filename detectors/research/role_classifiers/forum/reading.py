"""Runs a backbone over many long games: once each, on the cluster if there is one. Imports torch."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import TypeVar

from ....evidence.role_classifiers import store
from ....evidence.role_classifiers.dialog import DialogLine
from ....evidence.role_classifiers.model import RoleModel
from ....evidence.role_classifiers.spec import ClassifierSpec
from ....language import dense, hub, precision
from ...caching import digest
from ...jobs import Job
from ..labelled_chat import Labelled

T = TypeVar("T")
FOLDER = "forum-readings"


def quick_model(name: str, spec: ClassifierSpec) -> RoleModel:
    found = store.untrained(name, spec)
    found.backbone.to(precision.for_corpora())
    dense.speed_up(found.backbone)
    return found


model = lru_cache(maxsize=1)(quick_model)  # this process's copy


def key_of(name: str, spec: ClassifierSpec, game: Labelled, depends_on: object = None) -> str:
    how = digest(name, spec, hub.version(spec.backbone), depends_on)
    return digest(how, [(line.player, line.text) for line in game.lines])


def each_game(
    job: Job,
    name: str,
    spec: ClassifierSpec,
    read: Callable[[Sequence[DialogLine]], T],
    games: Sequence[Labelled],
    kind: type[T],
    depends_on: object = None,
) -> list[T]:
    """`read` of each game's lines. `depends_on` is whatever else decides its result."""
    keys = [key_of(name, spec, game, depends_on) for game in games]
    steps = {key: partial(read, game.lines) for key, game in zip(keys, games, strict=True)}
    found = dict(zip(steps, job.caching(FOLDER).steps(f"{name} reads", steps, kind), strict=True))
    return [found[key] for key in keys]
