"""Turns one thread into a transcript of what living players said and voted while a day was open."""

import re
from collections import Counter
from collections.abc import Sequence
from datetime import datetime

import msgspec

from games.engine.events import ABANDONED, AnyEvent, End, Out, Phase, Say, Vote
from games.engine.transcript import Transcript

from .archive import Entry, Seat
from .handles import Handles
from .posts import read_post

SOURCE = "mafiascum"
_NO_ELIMINATION = re.compile(r"no.?(lynch|one|body)|nl\b", re.IGNORECASE)
_WINNERS = {"town": "bystanders", "mafia": "mafia", "werewolf": "mafia", "serial killer": "serial killer"}


class ForumGame(msgspec.Struct, frozen=True):
    """A game's record, and what the archive knows beyond it.

    A post is a `Say` whose id is its number, then its votes. All have the same `t`, and no other event has.
    """

    thread: int
    record: Transcript
    role_names: dict[str, str]  # free text, such as "town odd-night cop"
    powerless: frozenset[str]  # a "bystander" in the record may have a power that Tipoff lacks
    handles: tuple[str, ...]  # of everyone who held a seat


class RawPost(msgspec.Struct):
    number: int
    user: str
    content: str
    time: str | None = None


def read_posts(jsonl: bytes) -> list[RawPost]:
    """In order, and each once."""
    posts = msgspec.json.Decoder(RawPost, strict=False).decode_lines(jsonl)
    return sorted({post.number: post for post in posts}.values(), key=lambda post: post.number)


def read_thread(entry: Entry, posts: Sequence[RawPost]) -> ForumGame:
    replay = _Replay(entry.seats, Handles(entry.seats, [post.user for post in posts]))
    for day, (start, end) in enumerate(zip((0, *entry.day_ends), entry.day_ends, strict=False), 1):
        replay.day(day, [post for post in posts if start < post.number <= end])
    roles = {seat.name: seat.role for seat in sorted(entry.seats, key=lambda seat: seat.name)}
    winner = next((side for word, side in _WINNERS.items() if word in entry.outcome), ABANDONED)
    record = Transcript(
        game="mafia",
        players=tuple(roles),
        deceivers=sum(seat.side in ("mafia", "werewolf") for seat in entry.seats),
        source=SOURCE,
        roles=roles,
        events=(*replay.events, End(t=replay.tick(), winner=winner)),
    )
    return ForumGame(
        entry.thread,
        record,
        role_names={seat.name: seat.role_name for seat in entry.seats},
        powerless=frozenset(seat.name for seat in entry.seats if seat.is_powerless_town),
        handles=tuple(handle for seat in entry.seats for handle in seat.handles),
    )


class _Replay:
    def __init__(self, seats: Sequence[Seat], handles: Handles) -> None:
        self.events: list[AnyEvent] = []
        self._alive = {seat.name: seat for seat in seats}
        self._handles = handles
        self._votes: dict[str, str] = {}  # a vote for no elimination is one for ""
        self._began: datetime | None = None
        self._t = 0.0

    def day(self, day: int, posts: Sequence[RawPost]) -> None:
        """Add the day, and the night after it."""
        self.events.append(Phase(t=self.tick(), phase="day"))
        self._votes = {}
        posters = [self._handles.poster(post.user) for post in posts]
        last_post = {poster: position for position, poster in enumerate(posters)}
        for position, (post, poster) in enumerate(zip(posts, posters, strict=True)):
            # The archive does not say when in the day someone was shot, so it is after their last post.
            for seat in self._dying(day, "day"):
                if last_post.get(seat.name, -1) < position:
                    self._put_out(seat)
            if poster is not None and poster in self._alive:
                self._add_post(post, poster)
                if self._has_majority():
                    break
        for seat in (*self._dying(day, "day"), *self._dying(day, "vote")):
            self._put_out(seat)
        victims = self._dying(day, "night")
        if victims or not self._is_over():
            self.events.append(Phase(t=self.tick(), phase="night"))
        for seat in victims:
            self._put_out(seat)

    def tick(self, date: str | None = None) -> float:
        """The next moment: `date` if it is usable, and in any case later than the one before."""
        self._t += 1
        try:
            posted = datetime.strptime(date or "", "%a %b %d, %Y %I:%M %p")
        except ValueError:
            return self._t
        self._began = self._began or posted
        self._t = max(self._t, (posted - self._began).total_seconds())
        return self._t

    def _add_post(self, raw: RawPost, player: str) -> None:
        t, post = self.tick(raw.time), read_post(raw.content)
        if post.words:
            text = self._handles.with_seat_names(post.words)
            self.events.append(Say(t=t, player=player, text=text, id=raw.number))
        before = self._votes.get(player)
        for typed in post.votes:
            if typed is None:
                self._votes.pop(player, None)
            elif _NO_ELIMINATION.match(typed):
                self._votes[player] = ""
            elif target := self._handles.target(typed, self._alive):
                self._votes[player] = target
        after = self._votes.get(player)
        if after != before:
            # A vote for oneself counts towards a majority, but a transcript holds it as an empty vote.
            self.events.append(Vote(t=t, player=player, target=after if after and after != player else None))

    def _has_majority(self) -> bool:
        return 2 * max(Counter(self._votes.values()).values(), default=0) > len(self._alive)

    def _is_over(self) -> bool:
        evil = sum(seat.side != "town" for seat in self._alive.values())
        return evil in (0, len(self._alive))

    def _dying(self, day: int, by: str) -> list[Seat]:
        seats = self._alive.values()
        return [seat for seat in seats if seat.death and (seat.death.day, seat.death.by) == (day, by)]

    def _put_out(self, seat: Seat) -> None:
        assert seat.death
        del self._alive[seat.name]
        self._votes = {voter: to for voter, to in self._votes.items() if seat.name not in (voter, to)}
        self.events.append(Out(t=self.tick(), player=seat.name, by=seat.death.by, role=seat.role))
