"""Tells the players of a slow game who have asked for it of each new phase, and of its end drawing near."""

from ....host.table import Table
from ....presentation.menus import has_yet_to_choose
from ...screens.markdown import channel_link, countdown, narrator
from .direct_messages import DirectMessages

NEAR_SHARE = 0.2  # of a phase
MOST_NEAR_SECONDS = 3600


def alerts_key(user: int) -> str:
    """The bookmark that holds the number of the phase in which they asked for alerts, or 0."""
    return f"alerts:{user}"


class Alerts:
    def __init__(self, table: Table, dms: DirectMessages) -> None:
        self._job = table.jobs.add(self._alert)
        self._table = table
        self._dms = dms

    def changed(self) -> None:
        if self._table.game and self._table.record.is_slow:
            self._job.trigger()

    async def _alert(self) -> None:
        table, game = self._table, self._table.dealt
        wanting = [it for it in table.present if table.bookmarks.get(alerts_key(it)) and table.occupies(it)]
        if not wanting or game.paused_with is not None:
            return
        tell, deadline = narrator(table), game.deadline or 0
        near = deadline - min(NEAR_SHARE * game.seconds(game.phase), MOST_NEAR_SECONDS)
        details = {
            "phase": tell.phase(),
            "channel": channel_link(table),
            "when": countdown(table.epoch + deadline),
        }
        for user in wanting:
            if table.bookmarks[alerts_key(user)] < game.phase_number and table.elapsed() < near:
                self._dms.notify(user, f"phase {game.phase_number}", tell.words("alert.phase", **details))
            if table.elapsed() >= near and not game.ends_early:
                unchosen = has_yet_to_choose(game, table.member(user).player)
                key = "alert.near_unchosen" if unchosen else "alert.near"
                self._dms.notify(user, f"near {game.phase_number}", tell.words(key, **details))
        if table.elapsed() < near:
            self._job.trigger_at(table.epoch + near)
