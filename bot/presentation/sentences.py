"""The ready-made sentences that a table is offered."""

from collections.abc import Sequence
from functools import cache

from detectors.inference.wording import side
from detectors.speech import grammar
from games.engine.settings import DEFAULT_LANGUAGE

from .catalogue import load_catalogue
from .words import Words


@cache
def topics(wording: str, game: str) -> Sequence[grammar.Topic]:
    """The grammar's hundreds are English and of no theme. Other tables get the catalogue's."""
    if wording == DEFAULT_LANGUAGE:
        return grammar.menu(game)
    words = Words.plain(wording)
    acts = [
        key.removeprefix("topic-")
        for key in load_catalogue(DEFAULT_LANGUAGE).entries
        if key.startswith("topic-")
    ]
    values = {"player": "{t}", "deceiver": side(game, True), "honest": side(game, False)}
    return [
        grammar.Topic(
            words(f"topic.{act}"), act, tuple(words(f"sentences.{act}", **values).splitlines()), False
        )
        for act in acts
    ]
