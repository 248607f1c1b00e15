"""The four cues of the paper's section 6, found by rule, and its distance D(u)."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...evidence.role_classifiers.dialog import ALIAS, DialogLine
from .labelled_chat import Labelled, require_both_sides

NAMES = ("names another", "is confused", "names to eliminate", "asks whom to eliminate")
Counts = NDArray[np.float64]

_REMOVAL = r"\b(vot(e|es|ed|ing)|kill\w*|elim\w*|lynch\w*|rid of|get|go (for|with)|pick\w*|choos\w*|next)\b"
_ACCUSATION = re.compile(
    rf"{_REMOVAL}|\b(maf\w*|sus\w*|guilty|liar|lying|pirate|it'?s|it is|about|say)\b", re.I
)
_CONFUSION = re.compile(
    r"\b(confus\w*|no (idea|clue)|not sure|unsure|idk|dunno|huh|wtf|do(n'?t| not) (know|understand|get)"
    r"|what('?s| is) (going on|happening)|what happened|how do(es)? (i|we|you|this))\b|^\W*what\W*$",
    re.I,
)
_ADVICE = re.compile(
    rf"\bwho(m|'?s)?\b.*({_REMOVAL}|\b(should|shall|think\w*)\b)"
    r"|\bany (ideas?|suggestions?|guess\w*|thoughts|suspects?)\b",
    re.I,
)


def of_line(line: DialogLine) -> tuple[bool, bool, bool, bool]:
    text = line.text.replace("\u2019", "'")
    names = any(alias != line.speaker for alias in ALIAS.findall(text))
    nomination = not ALIAS.sub("", text).strip(" .!?")  # a name and nothing else
    to_eliminate = names and (nomination or bool(_ACCUSATION.search(text)))
    return names, bool(_CONFUSION.search(text)), to_eliminate, bool(_ADVICE.search(text))


def of_players(lines: Sequence[DialogLine]) -> dict[str, Counts]:
    """Each speaker's u: how many of their lines show each cue."""
    counts: dict[str, Counts] = {}
    for line in lines:
        counts[line.player] = counts.get(line.player, 0.0) + np.array(of_line(line), float)
    return counts


class Profiles(NamedTuple):
    """The mean u of each role: the paper's v1 and v2."""

    deceiver: Counts
    honest: Counts

    def distance(self, u: Counts) -> float:
        """D(u). Below zero is nearer to the deceivers."""
        return float(((u - self.deceiver) ** 2 - (u - self.honest) ** 2).sum())


def profiles(games: Sequence[Labelled]) -> Profiles:
    rows = [(player in game.deceivers, u) for game in games for player, u in of_players(game.lines).items()]
    require_both_sides(deceives for deceives, _ in rows)
    return Profiles(*(np.mean([u for deceives, u in rows if deceives == side], 0) for side in (True, False)))
