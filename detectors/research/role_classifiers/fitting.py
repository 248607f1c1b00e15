"""The training loop of the role models: seeded, and resumable from the middle of an epoch."""

import math
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch

from ...evidence.role_classifiers.model import ModelInput, RoleModel
from ...files import replacing
from ..caching import digest
from ..jobs import progress
from .labelled_chat import Labelled, require_both_sides

CHECKPOINT_SECONDS = 60
_CLIP = 1.0


def fit(model: RoleModel, games: Sequence[Labelled], seed: int = 0, work: Path | None = None) -> Path | None:
    """Train from the pretrained backbone, or from the checkpoint that an interrupted run left in `work`.

    The result is where this run keeps its checkpoint.
    """
    examples, deceives, weights = _weighted_examples(model, games)
    spec = model.spec
    torch.manual_seed(seed)
    model.restart(examples)
    learned = model.learned
    optimizer = torch.optim.AdamW(learned.parameters(), spec.learning_rate)
    done = 0
    checkpoint = work and work / f"{digest(type(model).__name__, spec, seed, examples, deceives)}.pt"
    if checkpoint and checkpoint.exists():
        saved = torch.load(checkpoint, model.device, weights_only=True)
        learned.load_state_dict(saved["weights"])
        optimizer.load_state_dict(saved["optimizer"])
        done = saved["done"]

    steps_an_epoch = math.ceil(len(examples) / spec.batch)
    saved_at = time.monotonic()
    learned.train()
    for step in progress(range(done, spec.epochs * steps_an_epoch), "training"):
        # The order and the dropout depend on the step alone, so a resumed run ends where a whole one does.
        epoch, place = divmod(step, steps_an_epoch)
        order = np.random.default_rng([seed, epoch]).permutation(len(examples))
        batch = order[place * spec.batch : (place + 1) * spec.batch].tolist()
        torch.manual_seed(seed * 2**20 + step)
        losses = model.losses([examples[index] for index in batch], deceives[batch])
        optimizer.zero_grad()
        (losses * weights[batch]).mean().backward()  # type: ignore[no-untyped-call]
        if spec.fine_tune:
            torch.nn.utils.clip_grad_norm_(learned.parameters(), _CLIP)
        optimizer.step()
        if checkpoint and time.monotonic() - saved_at >= CHECKPOINT_SECONDS:
            _save(checkpoint, weights=learned.state_dict(), optimizer=optimizer.state_dict(), done=step + 1)
            saved_at = time.monotonic()
    model.eval()
    model.zero_grad()
    return checkpoint


def _weighted_examples(
    model: RoleModel, games: Sequence[Labelled]
) -> tuple[list[ModelInput], torch.Tensor, torch.Tensor]:
    examples: list[ModelInput] = []
    deceives: list[bool] = []
    shares: list[float] = []
    for game in progress(games, "reading"):
        training_examples = model.training_examples(game.lines)
        model.remember(training_examples)
        said = Counter(example.line.player for example in training_examples)
        examples += training_examples
        deceives += [example.line.player in game.deceivers for example in training_examples]
        shares += [1 / said[example.line.player] for example in training_examples]
    require_both_sides(deceives)
    labels, weights = torch.tensor(deceives), torch.tensor(shares)
    if model.spec.fine_tune:
        weights = torch.ones_like(weights)
    else:
        # Each player counts once and the roles count equally, or a head learns the few who talk most.
        weights *= len(weights) / 2 / torch.where(labels, weights[labels].sum(), weights[~labels].sum())
    return examples, labels.to(model.device), weights.to(model.device)


def _save(path: Path, **state: object) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with replacing(path) as arriving:
        torch.save(state, arriving)
