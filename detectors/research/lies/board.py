"""The features that PU-Lie reads only in Diplomacy, where there is a board."""

from collections.abc import Sequence

from ...evidence.lies.features import LINGUISTIC, Row, Turn, of_talk
from ..corpora.diplomacy import COUNTRIES, SEASONS, Message

PUBLISHED = (*LINGUISTIC, "season", "year", "centres", "lead", "sender", "receiver")
BOARD = ("spring", "first_year", "year", "centres", "lead")


def of_messages(game: Sequence[Message]) -> list[Row]:
    talk = of_talk([Turn(message.sender, message.receiver, message.text) for message in game])
    return [row | _board(message) for row, message in zip(talk, game, strict=True)]


def _board(message: Message) -> Row:
    return {
        "season": SEASONS.index(message.season),
        "spring": message.season == "Spring",
        "year": message.year - 1901,
        "first_year": message.year == 1901,
        "centres": message.centres,
        "lead": message.lead,
        "sender": COUNTRIES.index(message.sender),
        "receiver": COUNTRIES.index(message.receiver),
    }
