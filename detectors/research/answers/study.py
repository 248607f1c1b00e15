"""Trains the network, and tunes its three arms alike. Imports torch."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice

import numpy as np
import torch
from msgspec import Struct

from ...evidence.answers.network import Batch, Csn
from ...evidence.answers.reader import WINDOW
from ...language.encoder import Vectors
from .. import folds
from ..jobs import Job
from ..lies import metrics
from .dialogues import Dialogue

ARMS = ("selected", "all", "none")
LIVE = "selected, live"
PAPER_GAMMA = 0.63
RATES = (1e-3, 3e-3)
MOST_EPOCHS = 6
_BATCH = 16  # windows
_FEWEST_STEPS = 40  # a small set is gone over several times in one epoch, or it would learn nothing
_KEPT_SHARES = (0.5, 0.25)  # of the context: the cosines that these need differ from encoder to encoder
Windows = Sequence[Sequence[int]]


class Pairs:
    """Dialogues as rows of vectors, cut into windows."""

    def __init__(self, dialogues: Sequence[Dialogue], embed: Callable[[list[str]], Vectors]) -> None:
        pairs = [pair for dialogue in dialogues for pair in dialogue.pairs]
        texts = [text for pair in pairs for text in (pair.question, pair.answer)]
        self.vectors = embed(texts).reshape(len(pairs), 2, -1)
        self.lies = np.array([pair.lie for pair in pairs])
        self.conversations = [dialogue.conversation for dialogue in dialogues for _ in dialogue.pairs]
        self.windows: list[list[int]] = []
        self.so_far: list[range] = []  # each pair with those before it, as in a live game
        self.groups: dict[str, list[list[int]]] = {}
        for dialogue in dialogues:
            rows = range(len(self.so_far), len(self.so_far) + len(dialogue.pairs))
            windows = [part.tolist() for part in np.array_split(rows, -(-len(rows) // WINDOW))]
            self.windows += windows
            self.groups.setdefault(dialogue.group, []).extend(windows)
            self.so_far += [rows[: end + 1][-WINDOW:] for end in range(len(rows))]


class Setting(Struct, frozen=True):
    gamma: float | None  # 0 keeps all of the context, and None reads each pair alone
    rate: float


class Tuned(Struct, frozen=True):
    setting: Setting
    epochs: int
    threshold: float
    share: float  # of held-out answers that it flagged
    macro_f1: float

    def figures(self) -> dict[str, float | None]:
        gamma, rate = self.setting.gamma or None, self.setting.rate
        return {"gamma": gamma, "rate": rate, "epochs": self.epochs, "macro_f1": self.macro_f1}


def tune(arm: str, pairs: Pairs, job: Job) -> Tuned:
    """Every arm tries the same rates and epochs on the same folds. The selector also has its gamma."""
    gammas: Sequence[float | None] = _gammas(pairs) if arm == "selected" else [0.0 if arm == "all" else None]
    steps = {
        f"{arm}-{gamma}-{rate}": partial(_cross_validate, Setting(gamma, rate), pairs, job.seed)
        for gamma in gammas
        for rate in RATES
    }
    return max(job.steps(f"tuning {arm}", steps, Tuned), key=lambda it: it.macro_f1)


def fit(tuned: Tuned, pairs: Pairs, seed: int) -> Csn:
    return next(islice(_epochs(tuned.setting, pairs, pairs.windows, seed), tuned.epochs - 1, None))


def log_odds(network: Csn, setting: Setting, pairs: Pairs, windows: Windows) -> Vectors:
    return network.log_odds(pairs.vectors, _as_read(setting, windows))


def score(arm: str, tuned: Tuned, known: Pairs, test: Pairs, seed: int) -> dict[str, metrics.Verdicts]:
    network = fit(tuned, known, seed)
    found = {arm: log_odds(network, tuned.setting, test, test.windows)}
    if arm == "selected":
        found[LIVE] = network.log_odds(test.vectors, test.so_far, last_only=True)
    return {name: metrics.Verdicts(logits.tolist(), tuned.threshold) for name, logits in found.items()}


def _cross_validate(setting: Setting, pairs: Pairs, seed: int) -> Tuned:
    groups = list(pairs.groups.values())
    held_out = np.empty((MOST_EPOCHS, len(pairs.lies)))
    for split in folds.by_game(len(groups)):
        train, held = ([window for at in side for window in groups[at]] for side in split)
        for scores, network in zip(held_out, _epochs(setting, pairs, train, seed), strict=True):
            scores[np.concatenate(held)] = log_odds(network, setting, pairs, held)
    tried = []
    for epochs, scores in enumerate(held_out, 1):
        threshold = metrics.best_threshold(scores, pairs.lies)
        flagged = scores > threshold
        tried.append(
            Tuned(setting, epochs, threshold, float(flagged.mean()), metrics.macro_f1(flagged, pairs.lies))
        )
    return max(tried, key=lambda it: it.macro_f1)


def _epochs(setting: Setting, pairs: Pairs, windows: Windows, seed: int) -> Iterator[Csn]:
    """The same network after each epoch of Adam on cross-entropy."""
    torch.manual_seed(seed)
    random = np.random.default_rng(seed)
    network = Csn(pairs.vectors.shape[-1], setting.gamma or 0.0)
    lies = torch.from_numpy(pairs.lies).long()
    # Starting from the classes' shares saves the epochs that it would take to learn that lies are rare.
    counts = lies[np.concatenate(windows)].bincount(minlength=2)
    network.classifier.bias = torch.nn.Parameter(counts.float().log1p())
    optimiser = torch.optim.Adam(network.parameters(), setting.rate, fused=True)
    passes = -(-_FEWEST_STEPS // -(-len(windows) // _BATCH))
    for _ in range(MOST_EPOCHS):
        network.train()
        for _ in range(passes):
            order = random.permutation(len(windows))
            for start in range(0, len(order), _BATCH):
                chosen = _as_read(setting, [windows[at] for at in order[start : start + _BATCH]])
                logits = network(Batch.of(pairs.vectors, chosen))
                optimiser.zero_grad()
                torch.autograd.backward(
                    torch.nn.functional.cross_entropy(logits, lies[np.concatenate(chosen)])
                )
                optimiser.step()
        yield network


def _as_read(setting: Setting, windows: Windows) -> Windows:
    return [[row] for window in windows for row in window] if setting.gamma is None else windows


def _gammas(pairs: Pairs) -> list[float]:
    answers = (pairs.vectors[window, 1] for window in pairs.windows)
    cosines = np.concatenate([(its @ its.T)[np.triu_indices(len(its), 1)] for its in answers])
    cuts = np.quantile(cosines, 1 - np.array(_KEPT_SHARES)) if len(cosines) else cosines
    return sorted({PAPER_GAMMA, *(round(float(1 / (1 + np.exp(-cut))), 3) for cut in cuts)})
