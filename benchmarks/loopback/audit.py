"""Holds the database and Discord's history against the players' receipts."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import aclosing
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

from games.engine import events as ev
from tipoff.discord.screens.markdown import MARKDOWN
from tipoff.presentation.narrator import Narrator
from tipoff.presentation.words import Words
from tipoff.store.archive import Archive
from tipoff.store.database import Database
from tipoff.store.records import StoredGame

from .client import Client, Shown
from .party import Party, Receipts

_LIVE = {"role", "join"}
# A DM's name of its game, a row of a day's final count, and a notice that may come in each phase.
_RECURRING = re.compile(r"-# |\*\*.+ \d+\*\* · |What you typed is not in")
_SIGNATURE = re.compile(r"^-# \w+ game (\d+) in ", re.MULTILINE)
_MARK = re.compile(r"\bx\d+x\b")


@dataclass
class Findings:
    lost: list[str] = field(default_factory=list)
    phases_twice: list[str] = field(default_factory=list)
    doubled: list[str] = field(default_factory=list)
    unfinished: list[str] = field(default_factory=list)


async def stored_games(path: Path, parties: Sequence[Party]) -> dict[int, StoredGame]:
    async with aclosing(await Database.open(path)) as database:
        archive = Archive(database)
        numbers = [receipts.game for party in parties for receipts in party.receipts]
        return {number: stored for number in numbers if (stored := await archive.load(number))}


def audit(client: Client, parties: Sequence[Party], games: dict[int, StoredGame]) -> Findings:
    """For parties that have played their games to the end."""
    found = Findings()
    for party in parties:
        bounds = pairwise([*(receipts.since for receipts in party.receipts), float("inf")])
        for receipts, (since, until) in zip(party.receipts, bounds, strict=True):
            label, stored = f"game {receipts.game}: ", games.get(receipts.game)
            if stored is None or not stored.log:
                found.lost.append(label + "all of it")
                continue
            posts = [post for post in client.history[party.channel] if since < post.id < until]
            dms = {user: _about(receipts.game, client.dms(user), since, until) for user in party.users}
            found.lost += [label + it for it in (*lost(receipts, stored), *unsent(stored, posts, dms))]
            found.phases_twice += [label + it for it in phases_twice(stored)]
            found.doubled += [label + it for it in doubled(stored, posts, dms)]
            end = stored.replay().end
            if not (end and stored.retired) or end.reason not in (None, "idle"):
                found.unfinished.append(f"{label}{end}, retired: {stored.retired}")
    return found


def _about(game: int, dms: list[Shown], since: float, until: float) -> list[Shown]:
    """By the game that a DM names, if any. discord.py's pauses after a 500 can outlast a fast game."""
    named = ((dm, _SIGNATURE.search(dm.text)) for dm in dms)
    return [dm for dm, found in named if (int(found[1]) == game if found else since < dm.id < until)]


def numbered(stored: StoredGame) -> Iterator[tuple[int, ev.AnyEvent]]:
    """Each event, with the number of its phase."""
    phase = 0
    for event in stored.log:
        phase += isinstance(event, ev.Phase)
        yield phase, event


def lost(receipts: Receipts, stored: StoredGame) -> Iterator[str]:
    """Actions that the bot acknowledged and the database lacks."""
    record = stored.record
    seats = {it.user: it.player for it in record.holders}
    yield from (f"the seat of {user}" for user in receipts.joined - seats.keys())
    yield from (
        f"hints for {it.user}" for it in record.members if it.user in receipts.hinted and not it.hints
    )
    votes = {(e.player, phase, e.target) for phase, e in numbered(stored) if isinstance(e, ev.Vote)}
    for user, phase, target in receipts.votes:
        if (seats.get(user), phase, record.players[target]) not in votes:
            yield f"the vote of {user} in phase {phase}"
    said = marks(stored)
    yield from (f"the line {mark}" for user, mark in receipts.lines if mark not in said)
    out_in = {event.player: phase for phase, event in numbered(stored) if isinstance(event, ev.Out)}
    for user, mark, phase in receipts.unanswered:
        playing = any(it.user == user and out_in.get(it.player, phase) >= phase for it in record.members)
        if playing and (user, mark) in receipts.in_time and mark not in said:
            yield f"the typed line {mark}"


def marks(stored: StoredGame) -> Counter[str]:
    return Counter(mark for e in stored.log if isinstance(e, ev.Say) for mark in _MARK.findall(e.text))


def unsent(stored: StoredGame, posts: list[Shown], dms: dict[int, list[Shown]]) -> Iterator[str]:
    """Role cards and relayed lines that nobody was shown."""
    card = Words.plain()("card.heading")
    yield from (f"the card of {user}" for user, got in dms.items() if card not in [dm.title for dm in got])
    if stored.record.settings.masked:
        public = (e.text for e in stored.log if isinstance(e, ev.Say) and e.audience is None)
        missing = set(_MARK.findall(" ".join(public))) - _relayed(posts).keys()
        yield from (f"the relay of {mark}" for mark in missing)


def phases_twice(stored: StoredGame) -> Iterator[str]:
    """A phase that follows itself or was cut short, a second deal or ending, or a player out twice."""
    phases = [event for event in stored.log if isinstance(event, ev.Phase)]
    yield from (
        f"{b.phase} at {b.t}" for a, b in pairwise(phases) if a.phase == b.phase or b.t < (a.ends or 0)
    )
    once = Counter(
        f"{type(event).__name__} {getattr(event, 'player', '')}"
        for event in stored.log
        if isinstance(event, ev.Role | ev.Out | ev.End | ev.Reveal)
    )
    yield from _repeats(once)


def doubled(stored: StoredGame, posts: list[Shown], dms: dict[int, list[Shown]]) -> Iterator[str]:
    yield from _repeats(marks(stored))
    yield from _repeats(_relayed(posts))
    standing = [post for post in posts if not post.deleted]
    yield from (
        f"a live message left behind: {post.title}" for post in standing if post.controls.keys() & _LIVE
    )
    # The same words may be shown as often as the log has them: agents repeat themselves, and so do nights.
    narrator = Narrator(stored.replay(), stored.record, MARKDOWN)
    told = Counter(line for at in range(len(stored.log)) for line in (narrator.tell(at) or "").splitlines())
    for shown in (standing, *dms.values()):
        seen = Counter(line for it in shown for line in _own_lines(it, is_dm=shown is not standing))
        yield from _repeats(Counter({line: times for line, times in seen.items() if times > told[line]}))


def _own_lines(shown: Shown, is_dm: bool) -> list[str]:
    """Without what repeats by design, such as a prompt's later lines, or a question about a typed vote."""
    lines = [line for line in (shown.title or shown.text).splitlines() if line and not _RECURRING.match(line)]
    if shown.controls and not shown.title:
        return lines[:1] if is_dm else []
    return lines


def _relayed(posts: list[Shown]) -> Counter[str]:
    return Counter(mark for post in posts for mark in _MARK.findall(post.text))


def _repeats(counts: Counter[str]) -> Iterator[str]:
    return (f"{times} times: {what!r}" for what, times in counts.items() if times > 1)
