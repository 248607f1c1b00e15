"""Standard classification and utterance classification: sections 4.1 and 4.2.1 of the paper."""

from collections import defaultdict
from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, logsigmoid

from ...interface import DetectorError
from ...language.batching import by_length, padded
from .dialog import DialogLine
from .model import ROLE_WORDS, ModelInput, RoleModel, Standardise, Tokens
from .spec import ClassifierSpec

_BATCH_TOKENS = 1024
_MARKS = 3  # [CLS] context [SEP] text [SEP]


class LinearHead(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.standardise = Standardise(width)
        self.linear = nn.Linear(width, 1)
        nn.init.zeros_(self.linear.weight)
        nn.init.zeros_(self.linear.bias)

    def forward(self, states: Tensor) -> Tensor:
        logits: Tensor = self.linear(self.standardise(states))
        return logits[:, 0]


class _Classifier(RoleModel):
    head: LinearHead
    forum: LinearHead | None

    def __init__(self, spec: ClassifierSpec) -> None:
        super().__init__(spec)
        marks = self.tokenizer.encode("").ids
        if len(marks) != 2:
            raise DetectorError(f"{spec.backbone} is no encoder of BERT's kind")
        self._open, self._close = marks

    def losses(self, examples: Sequence[ModelInput], deceives: Tensor) -> Tensor:
        logits = self._score(self.head, examples, self.states(examples))
        return binary_cross_entropy_with_logits(logits, deceives.float(), reduction="none")

    def scores(self, examples: Sequence[ModelInput]) -> list[float]:
        return self.scores_by([self.head], examples)[0]

    def _score(self, head: LinearHead, examples: Sequence[ModelInput], states: list[Tensor]) -> Tensor:
        logits: Tensor = head(torch.stack(states))
        return logits

    def _new_head(self) -> LinearHead:
        return LinearHead(self.width)

    def _read(self, examples: Sequence[ModelInput]) -> list[Tensor]:
        rows = [
            (self._open, *context, *[self._close] * bool(context), *text, self._close)
            for _, context, text in examples
        ]
        found: dict[int, Tensor] = {}
        for batch in by_length([len(row) for row in rows], _BATCH_TOKENS):
            ids, mask = (part.to(self.device) for part in padded([rows[index] for index in batch]))
            states = self.backbone(input_ids=ids, attention_mask=mask).last_hidden_state.float()
            for index, row in zip(batch, states, strict=True):
                end = len(rows[index])
                # A frozen [CLS] knows nothing of the task, so the text's own tokens are averaged instead.
                own = row[:1] if self.spec.fine_tune else row[end - len(examples[index].text) - 1 : end]
                found[index] = own.mean(0)
        return [found[index] for index in range(len(rows))]


class Standard(_Classifier):
    """Reads all that the speaker has said so far, and nothing of the others, until its input is full.

    Pooled, it reads their lines one by one, and so is never full.
    """

    def examples(self, lines: Sequence[DialogLine], start: int = 0) -> list[ModelInput]:
        room = self.spec.max_tokens - _MARKS
        if self.spec.pooled:
            return [ModelInput(it, (), self.tokens(it.text)[:room]) for it in lines if it.number >= start]
        said: dict[str, Tokens] = defaultdict(tuple)
        examples = []
        for line in lines:
            if len(said[line.player]) < room:
                said[line.player] = (said[line.player] + self.tokens(line.text))[:room]
                if line.number >= start:
                    examples.append(ModelInput(line, (), said[line.player]))
        return examples

    def training_examples(self, lines: Sequence[DialogLine]) -> list[ModelInput]:
        examples = self.examples(lines)
        return examples if self.spec.pooled else list({it.line.player: it for it in examples}.values())


class Utterance(_Classifier):
    """Reads each line after as much of the talk before it as fits.

    Fine-tuned, it reads the line once under each assumed role, and learns whether that role is the true one.
    """

    def examples(self, lines: Sequence[DialogLine], start: int = 0) -> list[ModelInput]:
        longest_role = max(len(self.tokens(word)) for word in ROLE_WORDS.values())
        room = self.spec.max_tokens - _MARKS - longest_role * self.spec.fine_tune
        talk: list[int] = []
        examples = []
        for line in lines:
            text = self.tokens(f"{line.speaker}: {line.text}")[:room]
            if line.number >= start:
                heard = min(len(talk), room - len(text), self.spec.context_tokens or room)
                examples.append(ModelInput(line, tuple(talk[len(talk) - heard :]), text))
            talk += text
        return examples

    def losses(self, examples: Sequence[ModelInput], deceives: Tensor) -> Tensor:
        as_deceiver = super().losses(self._assuming(True, examples), deceives)
        return (as_deceiver + super().losses(self._assuming(False, examples), ~deceives)) / 2

    def scores(self, examples: Sequence[ModelInput]) -> list[float]:
        if not self.spec.fine_tune:
            return super().scores(examples)
        as_deceiver = torch.tensor(super().scores(self._assuming(True, examples)))
        as_honest = torch.tensor(super().scores(self._assuming(False, examples)))
        return (logsigmoid(as_deceiver) - logsigmoid(as_honest)).tolist()

    def _assuming(self, deceives: bool, examples: Sequence[ModelInput]) -> list[ModelInput]:
        return [one._replace(text=self.tokens(ROLE_WORDS[deceives]) + one.text) for one in examples]
