"""A hint's probabilities in words, with what is certain kept apart from a hunch."""

from .words import Markup, Words


def probability(words: Words, p: float, certain: bool) -> Markup:
    """Only a certainty reads 0% or 100%."""
    return words("hint.certain", p=words.percent(p)) if certain else words.percent(min(max(p, 0.01), 0.99))
