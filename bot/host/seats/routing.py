"""Decides where a line goes when it comes with no form to show whom it was written for.

A line is sent at once only if its writer cannot have meant anyone else. Otherwise they pick.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from games.engine import events as ev
from games.engine.actions import VOTE
from games.engine.commands import DeadChat, Refused, Speak, WatcherChat
from games.engine.phases import Speech

from ...store.records import Part
from ..table import Table
from .seat_index import SeatIndex


class Room(StrEnum):
    TABLE = auto()
    TEAM = auto()
    DEAD = auto()


@dataclass(frozen=True)
class Destination:
    table: Table
    player: str
    room: Room
    phase_number: int
    watcher: int | None = None  # the number of a narrator or a spectator, whose `player` is empty

    def command(self, text: str) -> Speak | DeadChat | WatcherChat:
        if self.watcher is not None:
            return WatcherChat(self.watcher, text, narrates=self.room is Room.TABLE)
        if self.room is Room.DEAD:
            return DeadChat(self.player, text)
        return Speak(self.player, text, phase_number=self.phase_number)


@dataclass(frozen=True)
class Route:
    destinations: Sequence[Destination]
    certain: bool  # then there is only one


def destination(table: Table, user: int) -> Destination:
    """Whom `user` can speak to in this game now. Refuses if that is nobody."""
    game = table.dealt
    if watcher := table.record.watcher(user):
        room = Room.TABLE if watcher.part is Part.NARRATOR else Room.DEAD
        return Destination(table, "", room, game.phase_number, watcher.number)
    player = table.member(user).player
    if player in game.dead and not game.end:
        room = Room.DEAD
    else:
        game.require_speaker(player)
        room = Room.TABLE if game.audience(player) is None else Room.TEAM
    return Destination(table, player, room, game.phase_number)


def route(seats: SeatIndex, user: int, typed_at: Table | None = None) -> Route:
    """`typed_at` is the table in whose channel the line was typed, if any."""
    games = seats.games_of(user)
    if typed_at and typed_at in games:
        here = destination(typed_at, user)
        return Route([here], certain=here.watcher is not None or not _may_mean_a_secret(here, user))
    found, refusals = [], []
    for table in games:
        try:
            found.append(destination(table, user))
        except Refused as refused:
            refusals.append(refused)
    if not found:
        raise refusals[-1] if refusals else Refused("not_begun" if seats.table_of(user) else "no_seat")
    alone = len(games) == 1 and typed_at is None and not games[0].bookmarks.get(_overlap_key(user))
    return Route(found, certain=alone and not _may_mean_a_secret(found[0], user))


async def note_overlaps(seats: SeatIndex, table: Table, users: Collection[int]) -> None:
    """`users` are about to play at `table`. Whoever has another game may answer it even after its end."""
    for user in users:
        if others := [other for other in seats.games_of(user) if other is not table]:
            for one in (table, *others):
                await one.bookmark({_overlap_key(user): 1})


def confirmation(seats: SeatIndex, user: int) -> dict[str, int]:
    """The bookmarks to store with a line whose writer has picked its destination."""
    return {_overlap_key(user): int(len(seats.games_of(user)) > 1)}


def _overlap_key(user: int) -> str:
    return f"overlap:{user}"


def _may_mean_a_secret(to: Destination, user: int) -> bool:
    """Whether the writer has had a team, an ability or private news since they last spoke openly."""
    if to.watcher is not None:
        return to.room is Room.TABLE  # a narrator's DMs are full of secrets
    game = to.table.dealt
    has_moves = game.role_of(to.player).has_secret_moves
    if to.room is Room.TEAM or not (has_moves or any(it.player == to.player for it in game.findings)):
        return False
    acts_now = any(action.ability != VOTE for action in game.actions(to.player))
    since, alive = to.table.member(user).since, to.room is not Room.DEAD
    for index in reversed(range(len(game.log))):
        event = game.log[index]
        if (
            isinstance(event, ev.Phase)
            and has_moves
            and alive
            and (acts_now or game.phases[event.phase].speech is Speech.TEAMS)
        ):
            return True
        if getattr(event, "player", None) == to.player:
            if isinstance(event, ev.Finding):
                return True
            alive |= isinstance(event, ev.Out)
            openly = isinstance(event, ev.DeadSay) or (isinstance(event, ev.Say) and event.audience is None)
            if openly and index >= since:
                return False
    return False
