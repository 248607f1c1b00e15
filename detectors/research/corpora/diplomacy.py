"""The Diplomacy messages of Peskov et al. (2020), with the lies that their senders marked."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import msgspec

from . import reading

Split = Literal["train", "validation", "test"]
COUNTRIES = ("austria", "england", "france", "germany", "italy", "russia", "turkey")
SEASONS = ("Spring", "Fall", "Winter")


@dataclass(frozen=True)
class Message:
    sender: str
    receiver: str
    text: str
    lie: bool
    doubted: bool | None  # the receiver's verdict, if any: a baseline, never a feature
    year: int
    season: str
    centres: int  # the sender's supply centres
    lead: int  # the sender's centres less the receiver's


class _Dialogue(msgspec.Struct):
    game_id: int
    absolute_message_index: list[int]
    speakers: list[str]
    receivers: list[str]
    messages: list[str]
    sender_labels: list[bool]  # true is truthful
    receiver_labels: list[bool | Literal["NOANNOTATION"]]
    years: list[int]
    seasons: list[str]
    game_score: list[int]
    game_score_delta: list[int]

    def message(self, i: int) -> Message:
        believed = self.receiver_labels[i]
        return Message(
            sender=self.speakers[i],
            receiver=self.receivers[i],
            text=self.messages[i],
            lie=not self.sender_labels[i],
            doubted=not believed if isinstance(believed, bool) else None,
            year=self.years[i],
            season=self.seasons[i],
            centres=self.game_score[i],
            lead=self.game_score_delta[i],
        )


def load(corpora: Path, *splits: Split) -> list[list[Message]]:
    """The games of the published splits, each with its messages in the order they were sent."""
    games: dict[int, list[tuple[int, Message]]] = defaultdict(list)
    for split in splits:
        with reading(corpora, "diplomacy", f"data/{split}.jsonl") as path:
            for dialogue in msgspec.json.Decoder(_Dialogue, strict=False).decode_lines(path.read_bytes()):
                for i, sent in enumerate(dialogue.absolute_message_index):
                    games[dialogue.game_id].append((sent, dialogue.message(i)))
    return [[message for _, message in sorted(games[key], key=lambda row: row[0])] for key in sorted(games)]
