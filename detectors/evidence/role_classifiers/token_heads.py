"""The heads that pick the next token for a role, over a frozen language model."""

import torch
from torch import Tensor, nn
from torch.nn.functional import pad

from .model import Standardise

SHORTLIST = 512
CLASSES = SHORTLIST + 1
_BOTTLENECK = 32


class TokenHead(nn.Module):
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
        self.up = nn.Linear(_BOTTLENECK, CLASSES)
        self.role_bias = nn.Parameter(torch.zeros(CLASSES))
        self.forum_share = nn.Parameter(torch.zeros(()))  # of the forum's lean, that holds in fast chat too
        nn.init.zeros_(self.up.weight)

    def forward(self, states: Tensor, embeddings: Tensor) -> Tensor:
        """The logits of the next token, whoever speaks."""
        pretrained = pad((states @ embeddings[self.shortlist].float().T).log_softmax(1), (0, 1))
        logits: Tensor = pretrained + self.up(torch.tanh(self.down(self.standardise(states))))
        return logits

    def lean(self, previous: Tensor, forum: "ForumTokenHead | None") -> Tensor:
        """What a deceiver adds to those logits after each of these tokens, and an honest player takes off."""
        if forum is None:
            return self.role_bias
        columns = pad(forum.classes(self.shortlist), (0, 1), value=SHORTLIST)
        return self.role_bias + self.forum_share * forum.lean(previous, None)[:, columns]

    def classes(self, tokens: Tensor) -> Tensor:
        place = torch.searchsorted(self.shortlist, tokens).clamp(max=SHORTLIST - 1)
        return torch.where(self.shortlist[place] == tokens, place, SHORTLIST)


class ForumTokenHead(TokenHead):
    """A forum has words enough to learn the lean of each pair of tokens, and by counting them."""

    pairs: Tensor

    def __init__(self, width: int) -> None:
        super().__init__(width)
        self.register_buffer("pairs", torch.zeros(CLASSES, CLASSES, dtype=torch.float16))

    def lean(self, previous: Tensor, forum: "ForumTokenHead | None") -> Tensor:
        return self.pairs[self.classes(previous)].float()
