"""The training loop of the role models: seeded, and resumable from the middle of an epoch."""

import hashlib
import math
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch

from ...evidence.role_classifiers.model import Example, RoleModel
from ...files import replacing
from ..jobs import progress
from .labelled_chat import Labelled, require_both_sides

CHECKPOINT_SECONDS = 60
_CLIP = 1.0


def fit(model: RoleModel, games: Sequence[Labelled], seed: int = 0, work: Path | None = None) -> None:
    """Train from the pretrained backbone, or from the checkpoint that an interrupted run left in `work`."""
    examples, deceives, weights = _lessons(model, games)
    recipe = model.recipe
    torch.manual_seed(seed)
    model.restart(examples)
    learned = model.learned
    optimizer = torch.optim.AdamW(learned.parameters(), recipe.learning_rate)
    done = 0
    task = hashlib.sha256(repr((type(model).__name__, recipe, seed, examples, deceives.tolist())).encode())
    checkpoint = work and work / f"{task.hexdigest()[:16]}.pt"
    if checkpoint and checkpoint.exists():
        saved = torch.load(checkpoint, model.device, weights_only=True)
        learned.load_state_dict(saved["weights"])
        optimizer.load_state_dict(saved["optimizer"])
        done = saved["done"]

    steps_an_epoch = math.ceil(len(examples) / recipe.batch)
    saved_at = time.monotonic()
    learned.train()
    for step in progress(range(done, recipe.epochs * steps_an_epoch), "training"):
        # The order and the dropout depend on the step alone, so a resumed run ends where a whole one does.
        epoch, place = divmod(step, steps_an_epoch)
        order = np.random.default_rng([seed, epoch]).permutation(len(examples))
        batch = order[place * recipe.batch : (place + 1) * recipe.batch].tolist()
        torch.manual_seed(seed * 2**20 + step)
        losses = model.losses([examples[index] for index in batch], deceives[batch])
        optimizer.zero_grad()
        (losses * weights[batch]).mean().backward()  # type: ignore[no-untyped-call]
        if recipe.fine_tune:
            torch.nn.utils.clip_grad_norm_(learned.parameters(), _CLIP)
        optimizer.step()
        if checkpoint and time.monotonic() - saved_at >= CHECKPOINT_SECONDS:
            _save(checkpoint, weights=learned.state_dict(), optimizer=optimizer.state_dict(), done=step + 1)
            saved_at = time.monotonic()
    model.eval()
    model.zero_grad()


def _lessons(model: RoleModel, games: Sequence[Labelled]) -> tuple[list[Example], torch.Tensor, torch.Tensor]:
    examples: list[Example] = []
    deceives: list[bool] = []
    shares: list[float] = []
    for game in progress(games, "reading"):
        lessons = model.lessons(game.lines)
        model.remember(lessons)
        said = Counter(lesson.line.player for lesson in lessons)
        examples += lessons
        deceives += [lesson.line.player in game.deceivers for lesson in lessons]
        shares += [1 / said[lesson.line.player] for lesson in lessons]
    require_both_sides(deceives)
    labels, weights = torch.tensor(deceives), torch.tensor(shares)
    if model.recipe.fine_tune:
        weights = torch.ones_like(weights)
    else:
        # Each player counts once and the roles count equally, or a head learns the few who talk most.
        weights *= len(weights) / 2 / torch.where(labels, weights[labels].sum(), weights[~labels].sum())
    return examples, labels.to(model.device), weights.to(model.device)


def _save(path: Path, **state: object) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with replacing(path) as arriving:
        torch.save(state, arriving)
    for finished in set(path.parent.glob("*.pt")) - {path}:  # of earlier folds, a gigabyte each
        finished.unlink()
