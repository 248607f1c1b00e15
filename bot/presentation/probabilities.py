"""A hint's probabilities as they are shown, with what is certain kept apart from a hunch."""

from .words import Markup, Words


def shown(p: float, certain: bool) -> float:
    """Only a certainty reads 0% or 100%."""
    return p if certain else min(max(p, 0.01), 0.99)


def probability(words: Words, p: float, certain: bool) -> Markup:
    percent = words.percent(shown(p, certain))
    return words("hint.certain", p=percent) if certain else percent
