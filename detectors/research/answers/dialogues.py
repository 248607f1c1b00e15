"""Labelled dialogues of questions and answers, and the ones that Diplomacy stands in with."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ..corpora.diplomacy import Message


class Pair(NamedTuple):
    question: str
    answer: str
    lie: bool


class Dialogue(NamedTuple):
    """One person's answers, in order."""

    group: str  # the dialogues of a group are never split between training and scoring
    conversation: str  # what an interval resamples
    pairs: list[Pair]


def of_diplomacy(games: Sequence[Sequence[Message]]) -> list[Dialogue]:
    """A pair is the end of the other side's turn, and the message that replies to it."""
    dialogues = []
    for number, game in enumerate(games):
        last: dict[frozenset[str], Message] = {}
        replies: dict[tuple[str, str], list[Pair]] = defaultdict(list)
        for message in game:
            between = frozenset((message.sender, message.receiver))
            if last.get(between, message).sender != message.sender:
                replies[message.sender, message.receiver].append(
                    Pair(last[between].text, message.text, message.lie)
                )
            last[between] = message
        dialogues += [Dialogue(str(number), f"{number} {sorted(two)}", its) for two, its in replies.items()]
    return dialogues
