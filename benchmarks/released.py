"""The agents of release 0.1.1, taken from git and seated at today's tables as fixed opponents."""

import io
import re
import subprocess
import sys
import tarfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import msgspec

from games.engine.actions import VOTE
from games.engine.commands import Choose, Move, Speak
from games.engine.game import Game
from games.seats import Turn

COMMIT = "c978823"
PACKAGE = "tipoff_released"


@contextmanager
def released_code() -> Iterator[None]:
    """Makes that commit importable beside today's code, under a package name of its own."""
    command = ["git", "archive", f"--prefix={PACKAGE}/", COMMIT, "games", "detectors"]
    archive = subprocess.run(command, capture_output=True, cwd=Path(__file__).parents[1], check=False)
    if archive.returncode:
        raise SystemExit(f"this needs a clone that has commit {COMMIT}: {archive.stderr.decode().strip()}")
    with TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
        for path in Path(folder).rglob("*.py"):
            source = path.read_text(encoding="utf-8")
            path.write_text(re.sub(r"\bfrom games\b", f"from {PACKAGE}.games", source), encoding="utf-8")
        sys.path.append(folder)
        try:
            yield
        finally:
            sys.path.remove(folder)


def _old(module: str) -> Any:
    return import_module(f"{PACKAGE}.{module}")


class ReleasedTable:
    """Mirrors a game of Mafia in the old rules, which show each old agent its own seat's view."""

    def __init__(self, game: Game) -> None:
        settings = _old("games.settings").Settings(agents=True, setup=game.settings.setup_name)
        self._game, self._read = game, 0
        self._mirror = _old("games.mafia").Mafia(game.players, settings)
        self._event, self._turn = _old("games.events").AnyEvent, _old("games.seats").Turn
        if self._mirror.lineup != game.lineup:
            raise SystemExit("the setup has changed since that release")

    def turn(self, turn: Turn) -> Any:
        for event in self._game.log[self._read :]:
            with suppress(msgspec.ValidationError):  # a kind of event that the old rules lack
                self._mirror.apply(msgspec.convert(msgspec.to_builtins(event), self._event))
        self._read = len(self._game.log)
        return self._turn(self._mirror, turn.player, turn.now)


class ReleasedSeat:
    def __init__(self, table: ReleasedTable, player: str, seed: int) -> None:
        self._table = table
        self._agent = _old("detectors.agents").make_agent(player, seed)

    def due(self, turn: Turn) -> float | None:
        due: float | None = self._agent.due(self._table.turn(turn))
        return due

    def act(self, turn: Turn) -> Sequence[Move]:
        old_turn = self._table.turn(turn)
        return [
            Speak(move.player, move.text, move.act, move.target, move.reply_to)
            if hasattr(move, "text")
            else Choose(move.player, old_turn.ability or VOTE, (move.target,) if move.target else ())
            for move in self._agent.act(old_turn)
        ]
