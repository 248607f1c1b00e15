"""What the three models share: a backbone, a head, and examples made of one line and its context."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn

from ...interface import DetectorError
from ...language import hub
from .dialog import DialogLine
from .spec import ClassifierSpec

ROLE_WORDS = {True: "Mafioso", False: "Bystander"}
LEAST_SPREAD = 0.01
Tokens = tuple[int, ...]


class ModelInput(NamedTuple):
    line: DialogLine
    context: Tokens
    text: Tokens


class Standardise(nn.Module):
    """Gives each feature of a frozen backbone mean 0 and spread 1 on the training games."""

    mean: Tensor
    spread: Tensor

    def __init__(self, width: int) -> None:
        super().__init__()
        self.register_buffer("mean", torch.zeros(width))
        self.register_buffer("spread", torch.ones(width))

    def fit(self, states: Tensor) -> None:
        self.mean, self.spread = states.mean(0), states.std(0, correction=0).clamp(min=LEAST_SPREAD)

    def forward(self, states: Tensor) -> Tensor:
        return (states - self.mean) / self.spread


class RoleModel(nn.Module, ABC):
    """Scores a line by the log odds, up to a constant, that a deceiver said it."""

    backbone_kind = "AutoModel"
    head: nn.Module  # for fast chat
    forum: nn.Module | None  # for long posts, on the same frozen backbone

    def __init__(self, spec: ClassifierSpec) -> None:
        super().__init__()
        self.spec = spec
        self.device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        self.tokenizer = hub.tokenizer(spec.backbone)
        self.tokens = lru_cache(maxsize=2**15)(self._tokenize)
        self.backbone = hub.backbone(spec.backbone, self.backbone_kind, spec.layers).to(self.device)
        self.backbone.requires_grad_(spec.fine_tune)
        if self.backbone.config.max_position_embeddings < spec.max_tokens:
            raise DetectorError(f"{spec.backbone} reads fewer than {spec.max_tokens} tokens")
        self.width: int = self.backbone.config.hidden_size
        self._remembered: dict[ModelInput, Tensor] = {}
        self.head = self._new_head().to(self.device)
        self.forum = None
        self.eval()

    @property
    def learned(self) -> nn.Module:
        """The part that training changes, and a weights file holds."""
        return self if self.spec.fine_tune else self.head

    @abstractmethod
    def examples(self, lines: Sequence[DialogLine], start: int = 0) -> list[ModelInput]:
        """The inputs for a game's lines from number `start` on."""

    def training_examples(self, lines: Sequence[DialogLine]) -> list[ModelInput]:
        """The inputs that a finished game gives to train on, and to score its players by."""
        return self.examples(lines)

    @abstractmethod
    def losses(self, examples: Sequence[ModelInput], deceives: Tensor) -> Tensor: ...

    @abstractmethod
    def scores(self, examples: Sequence[ModelInput]) -> list[float]: ...

    @torch.no_grad()
    def scores_by(self, heads: Sequence[nn.Module], examples: Sequence[ModelInput]) -> list[list[float]]:
        """Each head's scores, from one reading by the frozen backbone."""
        states = self.states(examples)
        return [self._score(head, examples, states).tolist() if examples else [] for head in heads]

    def new_forum_head(self) -> nn.Module:
        return self._new_head().to(self.device).eval()

    def remember(self, examples: Sequence[ModelInput]) -> None:
        """Keep a frozen backbone's states, so that it reads a game once for all epochs and folds."""
        if not self.spec.fine_tune and (new := [one for one in examples if one not in self._remembered]):
            self._remembered.update(zip(new, self._read(new), strict=True))

    def states(self, examples: Sequence[ModelInput]) -> list[Tensor]:
        try:
            return [self._remembered[example] for example in examples]
        except KeyError:
            return self._read(examples)

    def restart(self, examples: Sequence[ModelInput]) -> None:
        """Forget all training, and get ready to train on `examples`."""
        if self.spec.fine_tune:
            self.backbone = hub.backbone(self.spec.backbone, self.backbone_kind).to(self.device)
        self.head = self._new_head().to(self.device)

    def _tokenize(self, text: str) -> Tokens:
        return tuple(self.tokenizer.encode(text, add_special_tokens=False).ids)

    @abstractmethod
    def _new_head(self) -> nn.Module: ...

    @abstractmethod
    def _score(self, head: Any, examples: Sequence[ModelInput], states: list[Tensor]) -> Tensor: ...

    @abstractmethod
    def _read(self, examples: Sequence[ModelInput]) -> list[Tensor]:
        """What the backbone makes of each example."""
