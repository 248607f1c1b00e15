"""Events on disk name seats, in their fields and in their text, so that a person's name is stored once.

A seat in a text stands for the spelling of its name, be that a reference or the ordinary word "Will". So to
rename a seat, decode every event with the old names and encode it with the new.
"""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property

import msgspec

from games.engine.events import AnyEvent
from games.engine.renaming import rename

_DECODER: msgspec.json.Decoder[AnyEvent] = msgspec.json.Decoder(AnyEvent)
_SEAT_IN_TEXT = re.compile("\x02(\\d+)\x03")  # nobody can type these: the text filter removes controls


def exact_names(players: Iterable[str]) -> re.Pattern[str]:
    """Matches each name letter for letter, and "Sam 2" rather than "Sam"."""
    names = "|".join(map(re.escape, sorted(players, key=len, reverse=True)))
    return re.compile(rf"(?<!\w)(?:{names})(?!\w)")


class SeatCodec:
    def __init__(self, players: Sequence[str]) -> None:
        self._players = players
        self._seats = {player: str(seat) for seat, player in enumerate(players)}

    @cached_property
    def _name_in_text(self) -> re.Pattern[str]:
        return exact_names(self._players)

    def encode(self, event: AnyEvent) -> str:
        def text(said: str) -> str:
            return self._name_in_text.sub(lambda name: f"\x02{self._seats[name[0]]}\x03", said)

        return msgspec.json.encode(rename(event, self._seats.__getitem__, text)).decode()

    def decode(self, body: str) -> AnyEvent:
        def text(said: str) -> str:
            return _SEAT_IN_TEXT.sub(lambda seat: self._players[int(seat[1])], said)

        return rename(_DECODER.decode(body), lambda seat: self._players[int(seat)], text)
