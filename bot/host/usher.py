"""Warns idle players, and then gives their seats away. Only days count, never nights or downtime."""

from collections.abc import Awaitable, Callable, Collection

from games import events as ev
from games.rules import Game

from .scheduler import Chore, Scheduler
from .table import Table

DAYS_TO_WARN = 1
DAYS_TO_REPLACE = 2


def silent_days(game: Game, people: Collection[str]) -> dict[str, int]:
    """For each living person, the finished days since they last spoke or voted.

    A day on which no person did anything counts for nobody: a deserted game is left to be abandoned.
    """
    silent = {player: 0 for player in people if player in game.alive}
    active: set[str] = set()
    daytime = False
    for event in game.log:
        if isinstance(event, ev.Phase) and not event.runoff:
            if daytime and active.intersection(people):
                silent = {player: 0 if player in active else days + 1 for player, days in silent.items()}
            daytime, active = event.phase == "day", set()
        elif isinstance(event, ev.Say | ev.Vote | ev.Handover | ev.Mute) and event.player in silent:
            active.add(event.player)
            silent[event.player] = 0
        elif isinstance(event, ev.Say | ev.Vote):
            active.add(event.player)
    return silent


class Usher:
    def __init__(
        self, table: Table, scheduler: Scheduler, hand_over: Callable[[Table, str], Awaitable[bool]]
    ) -> None:
        self.chore = Chore(scheduler, self._check)
        self._table = table
        self._hand_over = hand_over
        self._checked = 0

    def changed(self) -> None:
        game = self._table.game
        if game and game.phase == "night" and game.phase_number != self._checked:
            self._checked = game.phase_number
            self.chore.kick()

    async def _check(self) -> None:
        table, game = self._table, self._table.dealt
        for player, days in silent_days(game, [member.player for member in table.sheet.people]).items():
            last = next((e for e in reversed(game.log) if _concerns(e, player)), None)
            if days >= DAYS_TO_REPLACE and isinstance(last, ev.Idle) and last.t < game.began:
                await self._hand_over(table, player)
            elif days >= DAYS_TO_WARN and not isinstance(last, ev.Idle):
                async with table.lock:
                    if not game.end:
                        await table.commit(
                            events=[ev.Idle(t=table.clock(), player=player, audience=(player,))]
                        )


def _concerns(event: ev.AnyEvent, player: str) -> bool:
    return isinstance(event, ev.Say | ev.Vote | ev.Handover | ev.Idle) and event.player == player
