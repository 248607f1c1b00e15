"""Warns idle players, and then gives their seats away. Only real chances to act count against anyone."""

from collections.abc import Awaitable, Callable, Collection

from games.engine import events as ev
from games.engine.game import Game
from games.engine.phases import PhaseSpec

from ...store.records import Holder
from ..table import Table

DAYS_TO_WARN = 1
DAYS_TO_REPLACE = 2
FAIR_SHARE_OF_A_DAY = 0.75  # a day that a majority ended sooner was no real chance to act
_Activity = ev.Say | ev.Vote | ev.Claim | ev.Ready | ev.Blocked | ev.Handover


def silent_days(game: Game, people: Collection[str]) -> dict[str, int]:
    """For each living person, the finished days since they last spoke or voted.

    A day counts for nobody if it was cut short, or if no person did anything in it: a deserted game is
    left to be abandoned. Nor does it count for someone who was muted in it.
    """
    silent = {player: 0 for player in people if player in game.alive}
    active: set[str] = set()
    muted: set[str] = set()
    excused: set[str] = set()
    day: PhaseSpec | None = None
    ends = 0.0
    for event in game.log:
        if isinstance(event, ev.Phase) and not event.runoff:
            was_fair = day and ends - event.t <= (1 - FAIR_SHARE_OF_A_DAY) * game.seconds(day.id)
            if was_fair and active.intersection(people):
                for player in silent.keys() - active - excused:
                    silent[player] += 1
            day = game.phases[event.phase] if game.phases[event.phase].counts_idleness else None
            ends, active, excused = event.ends or 0, set(), set(muted)
        elif isinstance(event, ev.Deadline):
            ends = event.ends
        elif isinstance(event, ev.Mute):
            (muted.add if event.muted else muted.discard)(event.player)
            excused.add(event.player)
        elif isinstance(event, _Activity):
            active.add(event.player)
            if isinstance(event, ev.Handover) and event.audience is None:
                muted.discard(event.player)
            if event.player in silent:
                silent[event.player] = 0
    return silent


def open_warning(game: Game, player: str) -> int | None:
    """The index of a warning to `player` that they have not answered by acting."""
    for index in reversed(range(len(game.log))):
        event = game.log[index]
        concerns = isinstance(event, _Activity | ev.Idle)
        if concerns and getattr(event, "player", None) == player:
            return index if isinstance(event, ev.Idle) else None
    return None


class IdleMonitor:
    def __init__(self, table: Table, replace: Callable[[Table, Holder], Awaitable[None]]) -> None:
        self._job = table.jobs.add(self._check)
        self._table = table
        self._replace = replace
        self._checked = 0

    def changed(self) -> None:
        game = self._table.game
        if game and not game.phase_spec.counts_idleness and game.phase_number != self._checked:
            self._checked = game.phase_number
            self._job.trigger()

    async def _check(self) -> None:
        table, game = self._table, self._table.dealt
        people = {member.player: member for member in table.record.people}
        for player, days in silent_days(game, people).items():
            if days < DAYS_TO_WARN:
                continue
            warning = open_warning(game, player)
            if warning is None:
                async with table.lock:
                    if not game.end:
                        await table.commit(
                            events=[ev.Idle(t=table.elapsed(), player=player, audience=(player,))]
                        )
            elif days >= DAYS_TO_REPLACE and game.log[warning].t < game.began:
                await self._replace(table, people[player])
