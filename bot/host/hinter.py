"""Makes one table's hints and logs each as it is shown."""

from collections.abc import Sequence
from pathlib import Path

from detectors import catalog
from detectors.interface import LineScores, Unread
from games.commands import Refused
from games.events import Hint, Suspect
from games.rules import Game
from games.views import public_view

from .scheduler import Chore, Scheduler
from .table import Table
from .worker import Worker

FIRST_HINT_SHARE = 1 / 3  # 50 s into a usual day; half of people's votes are cast by 73 s
REFRESH_SECONDS = 10
NOTICEABLE_CHANGE = 0.02


class Hinter:
    def __init__(
        self, table: Table, scheduler: Scheduler, detector: str, weights: Path, worker: Worker | None
    ) -> None:
        self.chore = Chore(scheduler, self._refresh)
        self.reading = Chore(scheduler, self._read_lines)
        self._table = table
        self._detector = detector
        self._weights = weights
        self._worker = worker
        self._scores: list[LineScores] = []
        self._next_refresh = 0.0
        self._stale = True
        self._shown: dict[str, Hint] = {}

    def changed(self) -> None:
        self._stale = True
        self.chore.kick()
        if self._worker:
            self.reading.kick()

    async def hint(self, player: str) -> Hint:
        """A hint on request."""
        async with self._table.lock:
            game = self._table.dealt
            game.require_alive(player)
            if not game.settings.hints:
                raise Refused("no_hints")
            if game.phase == "night":
                raise Refused("no_hint_at_night")
            await self._log(game, [player])
            return self._shown[player]

    async def _refresh(self) -> None:
        table, game = self._table, self._table.game
        if game is None or not self._stale or not self._viewers(game):
            return
        wait = (
            FIRST_HINT_SHARE * game.seconds(game.phase)
            if game.phase == game.talk_phase and not game.runoff
            else 0
        )
        due = max(game.began + wait, self._next_refresh)
        if table.clock() < due:
            self.chore.kick_at(table.epoch + due)
            return
        phase_number = game.phase_number
        async with table.lock:
            if game.phase_number == phase_number:
                await self._log(game, self._viewers(game))
                self._stale = False
                self._next_refresh = table.clock() + REFRESH_SECONDS

    def _viewers(self, game: Game) -> list[str]:
        if game.end or game.phase == "night" or not game.settings.hints:
            return []
        return [m.player for m in self._table.sheet.people if m.hints and m.player in game.alive]

    async def _log(self, game: Game, viewers: Sequence[str]) -> None:
        """Every viewer is ranked for from the open play alone, which makes a deceiver's hint a cover hint."""
        usable = self._worker is None or self._worker.ready
        detector = catalog.load(self._detector if usable else catalog.DEFAULT, self._weights)
        record, t = game.record(), self._table.clock()
        hints = []
        for viewer in viewers:
            ranking = detector.rank(public_view(record, viewer), self._scores if usable else ())
            suspects = tuple(Suspect(s.player, round(s.p, 4), s.reasons) for s in ranking.suspects)
            chance = round(ranking.chance, 4)
            hint = Hint(
                t=t, player=viewer, suspects=suspects, chance=chance, thin=ranking.thin, audience=(viewer,)
            )
            shown = self._shown.get(viewer)
            if shown is None or game.began > shown.t or _differs(hint, shown):
                hints.append(hint)
        if hints:
            await self._table.commit(events=hints)
            self._shown.update((hint.player, hint) for hint in hints)

    async def _read_lines(self) -> None:
        game = self._table.game
        if (
            self._worker
            and game
            and game.settings.hints
            and not game.end
            and len(game.lines) > len(self._scores)
        ):
            unread = Unread(public_view(game.record()), len(self._scores))
            if scores := await self._worker.read(unread):
                self._scores += scores
                self.changed()


def _differs(new: Hint, old: Hint) -> bool:
    if new.thin != old.thin or [s.player for s in new.suspects] != [s.player for s in old.suspects]:
        return True
    pairs = zip(new.suspects, old.suspects, strict=True)
    return any(abs(a.p - b.p) >= NOTICEABLE_CHANGE or a.reasons != b.reasons for a, b in pairs)
