"""Sentence patterns. `[a|b|]` is a choice, which may nest, and `$name` stands for a shared pattern."""

import re
from collections.abc import Mapping
from functools import cache

_CHOICE = re.compile(r"\[([^\[\]]*)\]")
_SHARED = re.compile(r"\$(\w+)")


def inline(pattern: str, shared: Mapping[str, str]) -> str:
    return _SHARED.sub(lambda found: inline(shared[found[1]], shared), pattern)


@cache
def expand(pattern: str) -> tuple[str, ...]:
    """Every sentence of a pattern, once each."""
    done: dict[str, None] = {}
    waiting = [pattern]
    while waiting:
        text = waiting.pop()
        if choice := _CHOICE.search(text):
            head, tail = text[: choice.start()], text[choice.end() :]
            waiting += [head + option + tail for option in reversed(choice[1].split("|"))]
        else:
            done[" ".join(text.split())] = None
    return tuple(done)
