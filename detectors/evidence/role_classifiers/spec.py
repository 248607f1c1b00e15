"""What a role classifier is built from, and the settings it was trained with."""

from msgspec import Struct


class ClassifierSpec(Struct, frozen=True):
    backbone: str
    max_tokens: int
    batch: int
    learning_rate: float
    epochs: int
    # The paper's way: every weight is trained, and an assumed role is a word of the input.
    # Otherwise a head is trained on the frozen backbone.
    fine_tune: bool = False
