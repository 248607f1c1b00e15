"""Brings a phase's end forward once every person who is alive is ready.

Everyone must say so, with or without something to do, and nobody is shown who has. So neither the early end
nor the lack of one tells who has a night action.
"""

from random import Random

from games.engine.commands import EndEarly

from .table import Table

HIDDEN_AGENTS_SHARES = 0.1, 0.5  # of a phase, between which hidden agents seem to become ready


class EarlyEnd:
    def __init__(self, table: Table) -> None:
        self._job = table.jobs.add(self._end_if_agreed)
        self._table = table

    def changed(self) -> None:
        if self._is_agreed():
            self._job.trigger()

    def _is_agreed(self) -> bool:
        game = self._table.game
        if game is None or not game.ready or game.ends_early or game.end:
            return False
        return all(it.player in game.ready for it in self._table.record.people if it.player in game.alive)

    async def _end_if_agreed(self) -> None:
        table, game = self._table, self._table.dealt
        if not self._is_agreed():
            return
        if table.elapsed() < (earliest := self._earliest()):
            self._job.trigger_at(table.epoch + earliest)
        else:
            await table.submit(EndEarly(game.phase_number))

    def _earliest(self) -> float:
        """An end that came at once would tell the last person alive that all the others are agents."""
        table, game = self._table, self._table.dealt
        if not game.settings.hides_agents:
            return 0
        share = Random(f"{table.record.opened} {game.phase_number}").uniform(*HIDDEN_AGENTS_SHARES)
        return game.began + share * game.seconds(game.phase)
