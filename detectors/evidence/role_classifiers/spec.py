"""What a role classifier is built from, and the settings it was trained with."""

from msgspec import Struct
from msgspec.structs import replace


class ClassifierSpec(Struct, frozen=True):
    backbone: str
    max_tokens: int
    batch: int
    learning_rate: float
    epochs: int
    # The paper's way: every weight is trained, and an assumed role is a word of the input.
    # Otherwise a head is trained on the frozen backbone.
    fine_tune: bool = False
    # A frozen encoder reads each line once, and its head is fitted to the mean of a player's lines.
    pooled: bool = False
    layers: int | None = None  # the backbone's first; its last ones keep a line's topic and lose its style
    context_tokens: int | None = None  # of the talk before a line; None is as many as fit

    def reads_like(self, other: "ClassifierSpec") -> bool:
        """Whether a head that was fitted on one's backbone suits the other's."""
        return self == replace(other, batch=self.batch, learning_rate=self.learning_rate, epochs=self.epochs)
