"""Utterance generation, section 4.2.2 of the paper: how likely each role is to say a line, given the talk.

Fine-tuned, the model reads the role as a word before the line. Frozen, it reads the talk once, blind to
roles, and the role enters in the head that picks the next token.
"""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy
from transformers import DynamicCache

from ...interface import DetectorError
from ...language.batching import padded
from ...language.passages import Passage, PassageReader
from .dialog import DialogLine
from .model import ROLE_WORDS, ModelInput, RoleModel, Tokens
from .spec import ClassifierSpec
from .token_heads import SHORTLIST, ForumTokenHead, TokenHead

LINE_TOKENS = 64
SAMPLE_TOKENS = 24
_ROLE_RIDGE = 0.01
_CARRIED_TOKENS = 64
_LABEL_TOKENS = 16  # room for "Bystander P12:"
_NUCLEUS = 0.9


class Generative(RoleModel):
    backbone_kind = "AutoModelForCausalLM"
    head: TokenHead
    forum: ForumTokenHead | None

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

    def scores(self, examples: Sequence[ModelInput]) -> list[float]:
        return (
            self.plain_scores(examples) if self.spec.fine_tune else self.scores_by([self.head], examples)[0]
        )

    def restart(self, examples: Sequence[ModelInput]) -> None:
        super().restart(examples)
        if not self.spec.fine_tune:
            counts = self._said(examples).bincount(minlength=SHORTLIST)
            self.head.shortlist = counts.argsort(descending=True, stable=True)[:SHORTLIST].sort().values
            self.head.standardise.fit(torch.cat(self.states(examples)))

    def new_forum_head(self) -> ForumTokenHead:
        return ForumTokenHead(self.width).to(self.device).eval()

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
            previous = (said or self._end)[-1]
            chances = self._next_token(output.last_hidden_state[:, -1], previous, deceives).cpu()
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

    def _score(self, head: TokenHead, examples: Sequence[ModelInput], states: list[Tensor]) -> Tensor:
        blind, lean = self._frozen_logits(head, torch.cat(states), self._previous(examples))
        targets = head.classes(self._said(examples))
        as_honest, as_deceiver = (
            cross_entropy(blind + side * lean, targets, reduction="none") for side in (-1, 1)
        )
        return self._by_line(examples, as_honest - as_deceiver)

    def _frozen_logits(self, head: TokenHead, states: Tensor, previous: Tensor) -> tuple[Tensor, Tensor]:
        return head(states, self.backbone.get_output_embeddings().weight), head.lean(previous, self.forum)

    def _logits(self, states: Tensor, previous: Tensor, deceives: Tensor) -> Tensor:
        if self.spec.fine_tune:
            logits: Tensor = self.backbone.get_output_embeddings()(states)
            return logits
        blind, lean = self._frozen_logits(self.head, states, previous)
        return blind + (2 * deceives[:, None] - 1) * lean

    def _surprise(self, examples: Sequence[ModelInput], states: list[Tensor], deceives: Tensor) -> Tensor:
        """Each line's negative log likelihood, from the states that come before its tokens."""
        tokens = self._said(examples)
        logits = self._logits(torch.cat(states), self._previous(examples), deceives[self._lines(examples)])
        targets = tokens if self.spec.fine_tune else self.head.classes(tokens)
        return self._by_line(examples, cross_entropy(logits, targets, reduction="none"))

    def _said(self, examples: Sequence[ModelInput]) -> Tensor:
        return torch.tensor([token for example in examples for token in example.text], device=self.device)

    def _previous(self, examples: Sequence[ModelInput]) -> Tensor:
        """The token before each. Every line ends in the same one, which so comes before every line too."""
        return self._said(examples).roll(1)

    def _lines(self, examples: Sequence[ModelInput]) -> Tensor:
        return torch.repeat_interleave(torch.tensor([len(it.text) for it in examples], device=self.device))

    def _by_line(self, examples: Sequence[ModelInput], of_tokens: Tensor) -> Tensor:
        return of_tokens.new_zeros(len(examples)).index_add(0, self._lines(examples), of_tokens)

    def _next_token(self, state: Tensor, previous: int, deceives: bool) -> Tensor:
        given = (torch.tensor([it], device=self.device) for it in (previous, deceives))
        chances = self._logits(state, *given)[0].softmax(0)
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
        return [states[passage][span].float() for passage, span in places]

    def _new_head(self) -> nn.Module:
        return nn.Identity() if self.spec.fine_tune else TokenHead(self.width)
