"""One vector for each player, defined on speech acts so that it serves structured and free text alike."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from ...history import History, TaggedLine
from ...speech import acts

Features = Mapping[str, Mapping[str, float]]  # by player, then by name; a missing name is 0

# The paper's ten named features. Its "accusations" is both a count and a share.
PAPER = (
    "talk_share",
    "accusations",
    "accusation_share",
    "consistency",
    "remarks",
    "first_line_order",
    "first_accusation_order",
    "self_defences",
    "defences",
    "agreements",
    "agreed_accusations",
)
MORE_TALK = (
    "words_a_line",
    "questions",
    "declared_votes",
    "silent",
    "accused",
    "named",
    "accused_honest",  # the honest are the viewer and those announced so
    "accused_deceiver",
    "accused_by_honest",
    "accused_by_deceiver",
)
VOTES = (
    "votes_cast",
    "votes_drawn",
    "joined_votes",
    "early_votes",
    "voted_honest",
    "voted_deceiver",
    "voted_by_honest",
    "voted_by_deceiver",
    "voted_with_deceiver",
)
MOST_LINES = 400  # bounds the cost of a move in a flooded game
_COUNTED = {
    acts.REMARK: "remarks",
    acts.DEFEND_SELF: "self_defences",
    acts.DEFEND: "defences",
    acts.AGREE: "agreements",
    acts.ASK: "questions",
    acts.VOTE: "declared_votes",
}


def of_game(history: History, viewer: str | None) -> Features:
    """From all the talk and votes so far."""
    talk = of_talk([tagged for day in history.days for tagged in day.lines], history, viewer)
    votes = _of_votes(history, _sides(history, viewer))
    return {player: {**talk[player], **votes[player]} for player in history.alive}


def of_talk(lines: Sequence[TaggedLine], history: History, viewer: str | None) -> Features:
    lines = lines[-MOST_LINES:]
    sides = _sides(history, viewer)
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    targets: defaultdict[str, Counter[str]] = defaultdict(Counter)
    speakers: dict[str, int] = {}
    accusers: dict[str, int] = {}
    for line, tag in lines:
        own = counts[line.player]
        own["lines"] += 1
        own["words"] += len(line.text.split())
        own[_COUNTED.get(tag.act, "other")] += 1
        speakers.setdefault(line.player, len(speakers))
        if tag.against and tag.act == acts.AGREE:
            own["agreed_accusations"] += 1
        elif tag.against:
            own["accusations"] += 1
            accusers.setdefault(line.player, len(accusers))
        for target in tag.against:
            targets[line.player][target] += 1
            counts[target]["accused"] += 1
            if target in sides:
                own[f"accused_{sides[target]}"] += 1
            if line.player in sides:
                counts[target][f"accused_by_{sides[line.player]}"] += 1
        for player in tag.named:
            counts[player]["named"] += 1

    def vector(player: str) -> dict[str, float]:
        own, seats = counts[player], len(history.alive)
        spoken = max(1, own["lines"])
        return {name: math.log1p(count) for name, count in own.items()} | {
            "talk_share": seats * own["lines"] / max(1, len(lines)),
            "accusation_share": own["accusations"] / spoken,
            "consistency": max(targets[player].values(), default=0) / max(1, targets[player].total()),
            "first_line_order": speakers.get(player, len(speakers)) / seats,
            "first_accusation_order": accusers.get(player, len(accusers)) / seats,
            "words_a_line": math.log1p(own["words"] / spoken),
            "silent": float(player not in speakers),
        }

    return {player: vector(player) for player in history.alive}


def _of_votes(history: History, sides: Mapping[str, str]) -> Features:
    counts: defaultdict[str, defaultdict[str, float]] = defaultdict(lambda: defaultdict(float))
    for day in history.days:
        by_deceivers = {target for voter, target in day.votes.items() if sides.get(voter) == "deceiver"}
        earlier: set[str] = set()
        for place, (voter, target) in enumerate(day.votes.items()):
            own = counts[voter]
            own["votes_cast"] += 1
            own["joined_votes"] += target in earlier
            own["early_votes"] += max(0, 1 - place / len(history.alive))
            own["voted_with_deceiver"] += target in by_deceivers
            counts[target]["votes_drawn"] += 1
            if target in sides:
                own[f"voted_{sides[target]}"] += 1
            if voter in sides:
                counts[target][f"voted_by_{sides[voter]}"] += 1
            earlier.add(target)
    return counts


def _sides(history: History, viewer: str | None) -> dict[str, str]:
    sides = {player: "deceiver" if lied else "honest" for player, lied in history.revealed.items()}
    return sides if viewer is None else {**sides, viewer: "honest"}
