"""Sentence patterns. `[a|b|]` is a choice, which may nest, and `$name` stands for a shared pattern."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from random import Random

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


def draw(pattern: str, rng: Random) -> str:
    """One sentence of a pattern. The options of each choice are equally likely."""
    count = 1
    while count:
        pattern, count = _CHOICE.subn(lambda choice: rng.choice(choice[1].split("|")), pattern)
    return " ".join(pattern.split())


def options(pattern: str) -> Iterator[str]:
    """The patterns between the outermost bars. Expanded one by one, a long list stays quick."""
    depth = start = 0
    for mark in re.finditer(r"[][|]", pattern):
        depth += {"[": 1, "]": -1}.get(mark[0], 0)
        if mark[0] == "|" and not depth:
            yield pattern[start : mark.start()]
            start = mark.end()
    yield pattern[start:]
