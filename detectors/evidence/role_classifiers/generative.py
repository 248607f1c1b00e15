"""Utterance generation, section 4.2.2 of the paper: how likely each role is to say a line, given the talk.

Fine-tuned, the model reads the role as a word before the line. Frozen, it reads the talk once, blind to
roles, and the role enters in the head that picks the next token.
"""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, pad
from transformers import DynamicCache

from ...interface import DetectorError
from ...language.batching import padded
from ...language.passages import Passage, PassageReader
from .dialog import DialogLine
from .model import ROLE_WORDS, ModelInput, RoleModel, Standardise, Tokens
from .spec import ClassifierSpec

SHORTLIST = 512
LINE_TOKENS = 64
SAMPLE_TOKENS = 24
_BOTTLENECK = 32
_ROLE_RIDGE = 0.01
_CARRIED_TOKENS = 64
_LABEL_TOKENS = 16  # room for "Bystander P12:"
_NUCLEUS = 0.9


class _Head(nn.Module):
    """Chooses among the commonest tokens of the training chat, and "any other".

    Which other token is left to the backbone. That is the same for both roles and cancels in Bayes' rule,
    so scoring never computes the whole vocabulary.
    """

    shortlist: Tensor

    def __init__(self, width: int) -> None:
        super().__init__()
        self.register_buffer("shortlist", torch.arange(SHORTLIST))  # sorted
        self.standardise = Standardise(width)
        self.down = nn.Sequential(nn.Dropout(0.2), nn.Linear(width, _BOTTLENECK))
        self.up = nn.Linear(_BOTTLENECK, SHORTLIST + 1)
        self.role_bias = nn.Parameter(torch.zeros(SHORTLIST + 1))
        nn.init.zeros_(self.up.weight)

    def forward(self, states: Tensor, embeddings: Tensor, deceives: Tensor) -> Tensor:
        side = 2 * deceives[:, None] - 1
        pretrained = pad((states @ embeddings[self.shortlist].T).log_softmax(1), (0, 1))
        inner = torch.tanh(self.down(self.standardise(states)))
        logits: Tensor = pretrained + self.up(inner) + side * self.role_bias
        return logits

    def classes(self, tokens: Tensor) -> Tensor:
        place = torch.searchsorted(self.shortlist, tokens).clamp(max=SHORTLIST - 1)
        return torch.where(self.shortlist[place] == tokens, place, SHORTLIST)


class Generative(RoleModel):
    backbone_kind = "AutoModelForCausalLM"
    head: _Head

    def __init__(self, spec: ClassifierSpec) -> None:
        super().__init__(spec)
        self._end = self.tokens("\n")
        if self.backbone.config.model_type != "gpt2":
            raise DetectorError(f"{spec.backbone} is no language model of GPT-2's kind")
        self.passages = None if spec.fine_tune else PassageReader(self.backbone.base_model)

    def examples(self, lines: Sequence[DialogLine], start: int = 0) -> list[ModelInput]:
        talk: list[int] = []
        examples = []
        for line in lines:
            text = self.tokens(f" {line.text}")[: LINE_TOKENS - 1] + self._end
            room = self.spec.max_tokens - _LABEL_TOKENS - len(text)
            if len(talk) > room:
                # A window that slid with every line could never be cached, so it jumps.
                del talk[: -room if self.spec.fine_tune else -_CARRIED_TOKENS]
            if line.number >= start:
                examples.append(ModelInput(line, tuple(talk), text))
            talk += self._label(line) + text
        return examples

    def losses(self, examples: Sequence[ModelInput], deceives: Tensor) -> Tensor:
        if self.spec.fine_tune:
            return self._surprise(examples, self._read_in_full(examples, deceives.tolist()), deceives)
        ridge = _ROLE_RIDGE * self.head.role_bias.square().sum()
        return self._surprise(examples, self.states(examples), deceives) + ridge

    @torch.no_grad()
    def scores(self, examples: Sequence[ModelInput]) -> list[float]:
        if self.spec.fine_tune or not examples:
            return self.plain_scores(examples)
        states = self.states(examples)
        deceives = torch.ones(len(examples), dtype=torch.bool, device=self.device)
        return (
            self._surprise(examples, states, ~deceives) - self._surprise(examples, states, deceives)
        ).tolist()

    @torch.no_grad()
    def plain_scores(self, examples: Sequence[ModelInput]) -> list[float]:
        """As published: each line is read with its whole history, once for each role."""

        def surprise(example: ModelInput, deceives: bool) -> float:
            states = self._read_in_full([example], [deceives])
            return float(self._surprise([example], states, torch.tensor([deceives], device=self.device)))

        return [surprise(example, False) - surprise(example, True) for example in examples]

    @torch.no_grad()
    def sample(
        self, talk: Sequence[DialogLine], speaker: str, deceives: bool, random: torch.Generator
    ) -> str:
        """A line that `speaker` might say next in that role, by nucleus sampling."""
        line = DialogLine(len(talk), speaker, speaker, "x " * SAMPLE_TOKENS)  # as long as a sample may get
        context = self.examples([*talk, line])[-1].context + self._label(line, deceives)
        said: list[int] = []
        unread, cache = context, DynamicCache()
        while len(said) < SAMPLE_TOKENS:
            ids = torch.tensor([unread], device=self.device)
            output = self.backbone.base_model(ids, cache, use_cache=True)
            chances = self._next_token(output.last_hidden_state[:, -1], deceives).cpu()
            chances[self._end[0]] *= bool(said)
            chances, tokens = (chances / chances.sum()).sort(descending=True)
            nucleus = chances * (chances.cumsum(0) - chances < _NUCLEUS)
            unread = (int(tokens[torch.multinomial(nucleus, 1, generator=random)]),)
            if unread == self._end:
                break
            said += unread
        return self.tokenizer.decode(said).strip()

    def _label(self, line: DialogLine, deceives: bool | None = None) -> Tokens:
        named = self.spec.fine_tune and deceives is not None
        return self.tokens(f"{ROLE_WORDS[bool(deceives)]} {line.speaker}:" if named else f"{line.speaker}:")

    def _logits(self, states: Tensor, deceives: Tensor) -> Tensor:
        output = self.backbone.get_output_embeddings()
        logits: Tensor = output(states) if self.spec.fine_tune else self.head(states, output.weight, deceives)
        return logits

    def _surprise(self, examples: Sequence[ModelInput], states: list[Tensor], deceives: Tensor) -> Tensor:
        """Each line's negative log likelihood, from the states that come before its tokens."""
        tokens = torch.tensor([token for example in examples for token in example.text], device=self.device)
        lengths = torch.tensor([len(example.text) for example in examples], device=self.device)
        line = torch.repeat_interleave(lengths)
        logits = self._logits(torch.cat(states), deceives[line])
        targets = tokens if self.spec.fine_tune else self.head.classes(tokens)
        return logits.new_zeros(len(examples)).index_add(
            0, line, cross_entropy(logits, targets, reduction="none")
        )

    def _next_token(self, state: Tensor, deceives: bool) -> Tensor:
        chances = self._logits(state, torch.tensor([deceives], device=self.device))[0].softmax(0)
        if self.spec.fine_tune:
            return chances
        others: Tensor = self.backbone.get_output_embeddings()(state)[0]
        others = others.index_fill(0, self.head.shortlist, -torch.inf).softmax(0)
        return (others * chances[-1]).index_copy(0, self.head.shortlist, chances[:-1])

    def _read_in_full(self, examples: Sequence[ModelInput], deceives: Sequence[bool]) -> list[Tensor]:
        rows = [
            context + self._label(line, role) + text
            for (line, context, text), role in zip(examples, deceives, strict=True)
        ]
        ids, mask = (part.to(self.device) for part in padded(rows))
        states = self.backbone.base_model(
            input_ids=ids, attention_mask=mask, use_cache=False
        ).last_hidden_state
        return [
            of_row[len(row) - len(example.text) - 1 : len(row) - 1]
            for of_row, row, example in zip(states, rows, examples, strict=True)
        ]

    def _read(self, examples: Sequence[ModelInput]) -> list[Tensor]:
        """Lines that follow one another are one passage, and are read in one pass."""
        assert self.passages is not None
        passages: list[Passage] = []
        places = []
        for line, context, text in examples:
            if not passages or context != passages[-1].before + passages[-1].new:
                passages.append(Passage(context, ()))
            before, new = passages[-1]
            new += self._label(line) + text
            passages[-1] = Passage(before, new)
            places.append((len(passages) - 1, slice(len(new) - len(text) - 1, len(new) - 1)))
        states = self.passages.states(passages)
        return [states[passage][span] for passage, span in places]

    def _new_head(self) -> nn.Module:
        return nn.Identity() if self.spec.fine_tune else _Head(self.width)

    def _measure(self, examples: Sequence[ModelInput]) -> None:
        tokens = torch.tensor([token for example in examples for token in example.text])
        commonest = tokens.bincount(minlength=SHORTLIST).argsort(descending=True, stable=True)[:SHORTLIST]
        self.head.shortlist = commonest.sort().values.to(self.device)
        self.head.standardise.fit(torch.cat(self.states(examples)))
