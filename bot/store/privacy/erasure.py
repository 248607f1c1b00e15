"""A game with one person taken out: their words and the references to them go, and all else stays."""

from collections.abc import Sequence
from dataclasses import replace

from msgspec.structs import replace as changed

from detectors.speech.names import Certainty, Mention, Roster
from games.engine import events as ev
from games.engine.renaming import rename
from games.engine.text import ERASED_NAME, numbered

from ..holdings import is_by_watcher, with_authors
from ..records import Holder, Onlooker, TableRecord
from .erased_reasons import Reasons

ERASED_USER = -1
ERASED_TEXT = "[erased]"


def without_person(
    record: TableRecord, log: Sequence[ev.AnyEvent], user: int
) -> tuple[TableRecord, list[ev.AnyEvent]]:
    """The seat stays, with its role and votes, and no event is added or removed."""
    seats = _seat_names(record, user)
    references = _References(record, user, seats)
    reasons = Reasons(seats, {holder.player for holder in record.holdings(user)}, record.settings.wording)
    events: list[ev.AnyEvent] = []
    for index, (event, author) in enumerate(with_authors(record, log)):
        is_theirs = author is not None and author.user == user
        if isinstance(event, ev.Written):
            is_theirs |= is_by_watcher(event, record, user)
            text = ERASED_TEXT if is_theirs else references.removed_from(event.text, index)
            if isinstance(event, ev.Say):
                reasons.note_line(event.text, None if is_theirs else text)
                # A structured sentence could be rebuilt from its act and target.
                event = changed(event, act=None, target=None) if is_theirs else event
            event = changed(event, text=text)
        elif isinstance(event, ev.Blocked) and is_theirs:
            reasons.has_blocked_lines = True
        elif isinstance(event, ev.Hint):
            event = changed(event, suspects=tuple(map(reasons.rewritten, event.suspects)))
        events.append(rename(event, seats.__getitem__))
    holders = tuple(_anonymous(holder, user, seats) for holder in record.holders)
    onlookers = tuple(onlooker for onlooker in record.onlookers if onlooker.user != user)
    return replace(record, holders=holders, onlookers=onlookers), events


def _seat_names(record: TableRecord, user: int) -> dict[str, str]:
    """Each seat's name from now on. Only its first holder, and only at an open table, gave it their own."""
    seats = {player: player for player in record.players}
    if not record.settings.masked:
        for holder in record.holdings(user):
            if holder == record.holders_of(holder.player)[0]:
                seats[holder.player] = numbered(ERASED_NAME, seats.values())
    return seats


def _anonymous(holder: Holder, user: int, seats: dict[str, str]) -> Holder:
    player = seats[holder.player]
    if holder.user == user:
        return replace(holder, user=ERASED_USER, name=ERASED_NAME, player=player, hints=False)
    is_named_after_the_seat = holder.user is None and holder.name == holder.player
    return replace(holder, player=player, name=player if is_named_after_the_seat else holder.name)


class _References:
    """Finds one person in what others wrote. A word that may mean anyone or anything else is left."""

    def __init__(self, record: TableRecord, user: int, seats: dict[str, str]) -> None:
        entries: list[Holder | Onlooker] = [*record.holders, *record.onlookers]
        people = [it for it in entries if it.user is not None and it.name]
        renamed = {old for old, new in seats.items() if old != new}
        others = {*seats, *(it.name for it in people if it.user != user)} - renamed
        self._own = {*renamed, *(it.name for it in people if it.user == user)} - others
        self._everyone = Roster(tuple(sorted(self._own | others)))
        self._others = Roster(tuple(sorted(others)))
        self._seated_at = min((holder.since for holder in record.holdings(user)), default=None)

    def removed_from(self, text: str, index: int) -> str:
        """`text`, which is that of the event at `index`, without them."""
        found = [
            mention for mention in self._everyone.mentions(text) if self._own.issuperset(mention.players)
        ]
        if self._seated_at is not None and index >= self._seated_at:
            found = [mention for mention in found if mention.certainty >= Certainty.LIKELY]
        else:
            found = [mention for mention in found if self._is_clear(mention, text)]
        for mention in reversed(found):
            text = f"{text[: mention.start]}{ERASED_TEXT}{text[mention.end :]}"
        return text

    def _is_clear(self, mention: Mention, text: str) -> bool:
        """The table seldom speaks of an onlooker: their "Tony" is the player "big tony"."""
        return mention.certainty == Certainty.CLEAR and not any(
            other.start <= mention.start and mention.end <= other.end and other.certainty > Certainty.GUESS
            for other in self._others.mentions(text)
        )
