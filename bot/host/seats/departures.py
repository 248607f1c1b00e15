"""People who leave, are removed or go idle, and who takes their seats."""

from contextlib import suppress
from typing import Literal

from games.engine.commands import Choose, Leave, Order, Refused
from games.engine.events import Handover

from ...store.records import Holder
from ..lobbies import attendance
from ..table import Table
from . import routing, seating, watching
from .seat_index import SeatIndex


class Departures:
    def __init__(self, seats: SeatIndex) -> None:
        self._seats = seats

    async def leave(self, table: Table, user: int) -> None:
        """Stop standing by or watching, leave a lobby, give up a seat, or leave the talk of the dead."""
        async with table.lock:
            if (record := seating.without_substitute(table.record, user)) != table.record:
                await table.commit(record)
                return
            if user in table.attending and table.record.watcher(user):
                await table.commit(watching.without_watcher(table.record, user))
                self._seats.discard(user, table)
                return
            holder = table.member(user)
            if table.game is None:
                table.require_lobby()
                await table.commit(seating.without_member(table.record, user))
                self._seats.discard(user, table)
                return
        # Only people leave, so at a masked table an exit would tell which seat was a person.
        watched = any(other != user for other in table.present)
        if not await self._hand_over(table, holder, "left", table.record.settings.masked and watched):
            await table.submit(Leave(table.member(user).player))

    async def remove(self, table: Table, order: Order, player: str) -> None:
        """Carry out a moderator's `order` that `player` leave."""
        if player in table.dealt.departed:
            raise Refused("target_gone")
        holder = table.record.holders_of(player)[-1]
        await self.remove_absent_before(table, Leave(player))
        if not await self._hand_over(table, holder, "left", to_agent=False, order=order):
            await table.submit(order)

    async def replace_idle(self, table: Table, holder: Holder) -> None:
        await self._hand_over(table, holder, "idle", to_agent=True)

    async def remove_absent(self, table: Table) -> None:
        """Whoever has left the server leaves the game."""
        people = [*attendance.waiting(table.record), *table.attending]
        found = await table.front_end.find_absent(people)
        absent = [user for user in people if user in found]
        while absent and not table.dealt.end:
            user = min(absent, key=lambda user: _turn_to_leave(table, user))
            absent.remove(user)
            with suppress(Refused):  # they have left the game meanwhile
                await self.leave(table, user)

    async def remove_absent_before(self, table: Table, command: Choose | Leave) -> None:
        """A majority or a win that `command` would bring must not rest on someone who has left the server."""
        if table.would_end_phase(command):
            await self.remove_absent(table)

    async def _hand_over(
        self,
        table: Table,
        holder: Holder,
        reason: Literal["idle", "left"],
        to_agent: bool,
        order: Order | None = None,
    ) -> bool:
        """Whether anyone took the seat. A masked table is told only of a moderator's doing."""
        absent = await table.front_end.find_absent(attendance.waiting(table.record))
        async with self._seats.changing(table):
            record, game, player = table.record, table.dealt, holder.player
            free = (
                it
                for it in record.substitutes
                if it.user not in absent and self._seats.is_free(it.user, record)
            )
            substitute = next(free, None)
            settings = record.settings
            agent_may = to_agent and settings.agents and settings.agent_preset != seating.HONEST_PRESET
            still_theirs = record.until(holder) is None and player in game.alive and not game.end
            if not (still_theirs and (substitute or agent_may)):
                return False
            event = Handover(
                t=table.elapsed(),
                player=player,
                to="person" if substitute else "agent",
                reason=reason,
                audience=(player,) if settings.masked and not order else None,
                ordered_by=order.by if order else None,
                actor=order.actor if order else None,
            )
            if substitute:
                await routing.note_overlaps(self._seats, table, [substitute.user])
            await table.commit(seating.handed_over(record, player, substitute, len(game.log)), [event])
            if substitute:
                self._seats.add(substitute.user, table)
            return True


def _turn_to_leave(table: Table, user: int) -> tuple[bool, bool]:
    """Of several who are gone, one whose exit decides something goes last, and a deceiver first."""
    if not table.occupies(user):
        return False, False
    player = table.member(user).player
    return table.would_end_phase(Leave(player)), not table.dealt.role_of(player).deceives
