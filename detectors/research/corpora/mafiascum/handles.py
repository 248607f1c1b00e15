"""Which seat a forum handle or a nickname means. A seat goes by the handle of its last holder."""

import re
from collections import Counter
from collections.abc import Collection, Sequence

from rapidfuzz import fuzz

from ....speech.names import find, is_distinctive
from .archive import Seat

_LEAST_LIKENESS = 70  # of 100
_SHORTEST_NICKNAME = 4
_PARTS = re.compile(r"[A-Z]?[a-z]+|[A-Z]|\d+")


class Handles:
    def __init__(self, seats: Sequence[Seat], posters: Sequence[str]) -> None:
        """`posters` wrote the thread's posts, in order, so the first is the moderator."""
        self._handles = {seat.name: seat.handles for seat in seats}
        self._seats = {_letters(handle): seat.name for seat in seats for handle in seat.handles}
        # An account that was renamed after the game leaves a seat with no posts, and a poster with no seat.
        silent = set(self._handles) - set(map(self.poster, set(posters)))
        unseated = Counter(it for it in posters if it != posters[0] and not self.poster(it))
        if len(silent) == 1 and unseated:
            self._seats[_letters(unseated.most_common(1)[0][0])] = silent.pop()
        self._former = self._former_names(seats)
        spellings = "|".join(map(re.escape, sorted(self._former, key=len, reverse=True)))
        self._former_name = re.compile(rf"\b(?:{spellings})\b", re.IGNORECASE | re.ASCII)

    def poster(self, handle: str) -> str | None:
        """The seat that `handle` posts for. The archive misspells a few."""
        letters = _letters(handle)
        if letters not in self._seats:
            close = [seat for known, seat in self._seats.items() if fuzz.ratio(letters, known) >= 85]
            return close[0] if close else None
        return self._seats[letters]

    def target(self, typed: str, alive: Collection[str]) -> str | None:
        """The living seat that a vote names. Words of comment may follow the name."""
        living = {seat: handles for seat, handles in self._handles.items() if seat in alive}
        words = typed.split()
        for attempt in (typed, " ".join(words[:2]), *words[:1]):
            if len(found := find(attempt.strip(".!,"), living)) == 1:
                return found[0]
        likeness = {seat: max(_likeness(typed, it) for it in handles) for seat, handles in living.items()}
        best = max(likeness, key=likeness.__getitem__)
        return best if likeness[best] >= _LEAST_LIKENESS else None

    def with_seat_names(self, text: str) -> str:
        """`text`, with each earlier holder of a seat called by the seat's name."""
        if not self._former:
            return text
        return self._former_name.sub(lambda found: self._former[found[0].lower()], text)

    @staticmethod
    def _former_names(seats: Sequence[Seat]) -> dict[str, str]:
        """The handles of earlier holders, whole and shortened, where they can mean nothing else."""
        current = " ".join(seat.name for seat in seats).lower()
        names = {}
        for seat in seats:
            for handle in map(str.lower, seat.handles[1:]):
                beginnings = (handle[:end].strip() for end in range(_SHORTEST_NICKNAME, len(handle)))
                for name in (handle, *beginnings):
                    if name not in current and is_distinctive(name):
                        names[name] = seat.name
        return names


def _likeness(typed: str, handle: str) -> float:
    letters, known = _letters(typed), _letters(handle)
    initials = "".join(part[0] for part in _PARTS.findall(handle)).lower()
    if len(letters) > 1 and letters in (initials, initials.rstrip("0123456789")):
        return 100
    if len(letters) < 3:
        return 0
    return max(fuzz.ratio(letters, known), 0.9 * fuzz.partial_ratio(letters, known))


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())
