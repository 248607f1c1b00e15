"""Draws the forum posts that the claims reader is scored on, and reads their labels.

The reader was built on the threads with even numbers, so the sample is from the odd ones. Claims are rare, so
posts are put in strata by a search for words that owes nothing to the reader. Every stratum is sampled, the
posts with no such word too, and so a miss can show anywhere.
"""

import re
from collections import Counter
from collections.abc import Container, Iterable, Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

from ..corpora.mafiascum import ForumGame

LABELS = Path(__file__).with_name("labels.tsv")
LONGEST_POST = 1000  # characters
_ROLE = (
    r"\b(cop|doc|doctor|vig|vigilante|tracker|watcher|masons?|miller|jail ?keeper|jailer|jk|gunsmith"
    r"|role ?cop"
    r"|neighbou?rs?|joat|jack of|role ?blocker|rb|bodyguard|bg|vt|vanilla|townie|survivor|sk|vengeful)\b"
)
# A post is in the first stratum that it fits. Each has its search, and how many posts are drawn from it.
STRATA = {
    "result": (
        r"\b((i|n\d|night \w+),? (investigated|tracked|watched|targeted|copped)|(guilty|inno|innocent)"
        r"( result)? on"
        r"|came back (as )?(guilty|inno|town|scum)|went nowhere|visited|(a|no) gun|masons? with)\b",
        130,
    ),
    "first_person": (rf"\b(i'?m|i am|my role|i claim)\b(\W+\w+){{0,4}}?\W+{_ROLE}", 170),
    "short": (rf"^(?=.{{0,60}}$).*{_ROLE}|^\W*(\w+\W+){{0,2}}{_ROLE}|claim:", 100),
    "role_word": (_ROLE, 50),
    "rest": ("", 50),
}
_SEARCHES = {name: re.compile(search, re.IGNORECASE) for name, (search, _) in STRATA.items()}


class Post(NamedTuple):
    thread: int
    number: int


class Label(NamedTuple):
    """What a post claims for its writer."""

    stratum: str
    role: str | None
    results: frozenset[tuple[int, str]]  # the target's seat, and a claimable result


def strata(games: Iterable[ForumGame]) -> Iterator[tuple[Post, str]]:
    for game in games:
        for line in game.record.lines:
            if len(line.text) <= LONGEST_POST:
                stratum = next(name for name, search in _SEARCHES.items() if search.search(line.text))
                yield Post(game.thread, int(line.id or 0)), stratum


def draw(games: Iterable[ForumGame], rng: Random, spent: Container[Post] = ()) -> list[tuple[Post, str]]:
    """The posts to label, in an order that hides their strata. `spent` are those of an earlier sample."""
    posts = sorted(it for it in strata(games) if it[0] not in spent)
    drawn = []
    for stratum, (_, count) in STRATA.items():
        drawn += rng.sample([it for it in posts if it[1] == stratum], count)
    rng.shuffle(drawn)
    return drawn


def weights(games: Iterable[ForumGame], labelled: Iterable[Label]) -> dict[str, float]:
    """How many posts each labelled one stands for, by stratum."""
    sizes = Counter(stratum for _, stratum in strata(games))
    return {name: sizes[name] / count for name, count in Counter(it.stratum for it in labelled).items()}


def labels() -> dict[Post, Label]:
    found = {}
    for row in LABELS.read_text("utf-8").splitlines():
        if not row.startswith("#"):
            thread, number, stratum, role, *results = row.split("\t")
            pairs = frozenset((int(seat), result) for seat, result in (it.split(":") for it in results))
            found[Post(int(thread), int(number))] = Label(stratum, None if role == "-" else role, pairs)
    return found
