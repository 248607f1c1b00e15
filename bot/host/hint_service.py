"""Makes one table's hints and logs each as it is shown."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from detectors import catalog
from detectors.interface import LineScores, Ranking, Unread
from games.engine.commands import Refused
from games.engine.events import Hint, Suspect
from games.engine.game import Game
from games.engine.transcript import Transcript
from games.engine.views import public_view

from ..failures import log_failure
from ..presentation.narrator import SUSPECTS_IN_FULL
from ..presentation.words import Words
from ..workers.line_scoring import LineScorer
from .table import Table

FIRST_HINT_SHARE = 1 / 3  # 50 s into a usual day; half of people's votes are cast by 73 s
REFRESH_SECONDS = 10
NOTICEABLE_CHANGE = 0.03
READ_AHEAD_LINES = 50  # at a time; reading a long day only when asked would hold up every game
log = logging.getLogger(__name__)


class HintService:
    def __init__(self, table: Table, detector: str, weights: Path, worker: LineScorer | None) -> None:
        self._job = table.jobs.add(self._refresh)
        self._reading = table.jobs.add(self._read_lines)
        self.may_refresh: Callable[[int], bool] = lambda hints: True  # the front end may be too busy
        self._table = table
        self._detector = detector
        self._weights = weights
        self._worker = worker
        self._scores: list[LineScores] = []
        self._lines_ranked = 0
        self._next_refresh = 0.0
        self._stale = True
        self._revision = table.revision
        self._failed_phase: int | None = None

    def changed(self) -> None:
        if self._revision != self._table.revision:  # the scores no longer line up with the lines
            self._revision, self._scores = self._table.revision, []
        self._stale = True
        self._job.trigger()
        if self._worker:
            self._reading.trigger()

    async def hint(self, player: str) -> Hint:
        """A hint on request."""
        async with self._table.lock:
            game = self._table.dealt
            game.require_alive(player)
            if not game.settings.hints:
                raise Refused("no_hints")
            if not game.phase_spec.hints:
                raise Refused("no_hint_at_night")
            if not await self._log(game, [player], _differs):
                raise Refused("hint_failed")
            return game.hints[player]

    async def _refresh(self) -> None:
        table, game = self._table, self._table.game
        if game:
            await self._read_ahead(game)
        if game is None or not self._stale or not self._viewers(game):
            return
        opens_talk = game.phase == game.talk_phase and not game.runoff
        wait = FIRST_HINT_SHARE * game.seconds(game.phase) if opens_talk else 0
        due = max(game.began + wait, self._next_refresh)
        if table.elapsed() < due:
            self._job.trigger_at(table.epoch + due)
            return
        phase_number = game.phase_number
        async with table.lock:
            if game.phase_number == phase_number:
                everyone = self._viewers(game)
                viewers = [viewer for viewer in everyone if not has_hint(game, viewer)]
                if viewers != everyone and self.may_refresh(len(everyone) - len(viewers)):
                    viewers = everyone
                await self._log(game, viewers, _moved)
                self._stale = viewers != everyone
                self._next_refresh = table.elapsed() + REFRESH_SECONDS
        if self._stale:
            self._job.trigger()

    async def _read_ahead(self, game: Game) -> None:
        """A detector remembers what it has read. Where agents play, they have it read every line anyway."""
        while len(game.lines) - self._lines_ranked >= READ_AHEAD_LINES:
            if game.end or not game.settings.hints or self._table.record.agents:
                return
            self._lines_ranked += READ_AHEAD_LINES
            at = game.lines[self._lines_ranked - 1].t
            with suppress(Exception):  # it is logged when it costs a hint
                self._rank(public_view(game.record(), at=at))
            await asyncio.sleep(0)

    def _viewers(self, game: Game) -> list[str]:
        if game.end or not game.phase_spec.hints or not game.settings.hints:
            return []
        return [m.player for m in self._table.record.people if m.hints and m.player in game.alive]

    async def _log(self, game: Game, viewers: Sequence[str], is_news: Callable[[Hint, Hint], bool]) -> bool:
        """Whether every viewer could be ranked for. A detector's fault costs that one hint."""
        transcript, t = game.record(), self._table.elapsed()
        self._lines_ranked = len(game.lines) if viewers else self._lines_ranked
        hints = []
        for viewer in viewers:
            try:
                hints.append(self._make(transcript, viewer, t))
            except Exception as error:
                if self._failed_phase != game.phase_number:
                    self._failed_phase = game.phase_number
                    log_failure(log, f"Game {self._table.id}: a hint was lost", error)
        news = [it for it in hints if not has_hint(game, it.player) or is_news(it, game.hints[it.player])]
        if news:
            await self._table.commit(events=news)
        return len(hints) == len(viewers)

    def _rank(self, view: Transcript) -> Ranking:
        usable = self._worker is None or self._worker.ready
        detector = catalog.load(self._detector if usable else catalog.DEFAULT, self._weights)
        return detector.rank(view, self._scores[: len(view.lines)] if usable and self._scores else ())

    def _make(self, transcript: Transcript, viewer: str, t: float) -> Hint:
        """Every viewer is ranked for from the open play alone, which makes a deceiver's hint a cover hint."""
        ranking = self._rank(public_view(transcript, viewer))
        words = Words.plain(self._table.wording)  # the log holds a hint as it was shown
        suspects = tuple(
            Suspect(
                s.player,
                round(s.p, 4),
                tuple(str(words.text(it)) for it in s.reasons) if place < SUSPECTS_IN_FULL else (),
            )
            for place, s in enumerate(ranking.suspects)
        )
        return Hint(
            t=t,
            audience=(viewer,),
            player=viewer,
            suspects=suspects,
            chance=round(ranking.chance, 4),
            thin=ranking.thin,
            certain=tuple(it.player for it in ranking.suspects if it.certain),
            likeliest_team=ranking.team.players if ranking.team else (),
            team_p=round(ranking.team.p, 4) if ranking.team else None,
        )

    @property
    def unread(self) -> int:
        """Lines that the worker has yet to score."""
        return len(self._table.dealt.lines) - len(self._scores)

    async def _read_lines(self) -> None:
        game = self._table.game
        if self._worker and game and game.settings.hints and not game.end and self.unread:
            unread = Unread(public_view(game.record()), len(self._scores))
            revision = self._revision
            if (scores := await self._worker.read(unread)) and revision == self._revision:
                self._scores += scores
                self.changed()


def has_hint(game: Game, viewer: str) -> bool:
    """In this phase."""
    return viewer in game.hints and game.hints[viewer].t >= game.began


def _differs(new: Hint, old: Hint) -> bool:
    return replace(new, t=old.t) != old


def _moved(new: Hint, old: Hint) -> bool:
    """Enough to be worth a message that nobody asked for."""
    before = {suspect.player: suspect.p for suspect in old.suspects}
    leading = [suspect.player for suspect in new.suspects[:SUSPECTS_IN_FULL]]
    if (new.thin, new.certain, new.likeliest_team) != (old.thin, old.certain, old.likeliest_team):
        return True
    if leading != list(before)[:SUSPECTS_IN_FULL] or len(new.suspects) != len(before):
        return True
    return any(abs(suspect.p - before[suspect.player]) >= NOTICEABLE_CHANGE for suspect in new.suspects)
