"""A finished game as a file. Players go by their names at the table, and there are no Discord ids."""

import csv
import io
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import msgspec

from games import jsonl
from games.engine import events as ev
from games.engine.game import Game
from games.engine.transcript import Transcript

from ..store import holdings
from ..store.records import StoredGame, TableRecord
from . import probabilities
from .narrator import SUSPECTS_IN_FULL, Narrator
from .words import Style

CSV_COLUMNS = (
    "t",
    "phase",
    "type",
    "player",
    "role",
    "agent",
    "target",
    "text",
    "lie",
    "audience",
    "details",
)
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\uff1d", "\uff0b", "\uff0d", "\uff20")


def full_record(game: Game, record: TableRecord) -> Transcript:
    agents, holders = holdings.dealt_to_agents(record), holdings.changed_hands(game, record)
    return msgspec.structs.replace(
        game.record(), source=record.source, agents=agents, holders=holders or None
    )


def as_jsonl(game: Game, record: TableRecord) -> bytes:
    return jsonl.dumps(full_record(game, record)).encode()


def as_csv(game: Game, record: TableRecord) -> bytes:
    out = io.StringIO()
    writer = csv.DictWriter(out, CSV_COLUMNS)
    writer.writeheader()
    phase, marks = "", game.marks
    for event, holder in holdings.with_authors(record, game.log):
        fields = msgspec.to_builtins(event)
        row = {column: fields.pop(column) for column in CSV_COLUMNS if column in fields}
        phase = row.setdefault("phase", phase)
        row["audience"] = "everyone" if event.audience is None else "; ".join(event.audience)
        row["details"] = msgspec.json.encode(fields).decode() if fields else ""
        if holder:
            row |= {"role": game.roles[holder.player], "agent": holder.user is None}
        marked = holder in record.members and row.get("player") in marks  # by whoever said the line
        if isinstance(event, ev.Say) and event.audience is None and marked:
            row["lie"] = event.id in marks[event.player]
        writer.writerow({column: _inert(value) for column, value in row.items()})
    return out.getvalue().encode("utf-8-sig")  # without the mark, Excel misreads anything but ASCII


def as_text(game: Game, record: TableRecord) -> bytes:
    narrator = Narrator(game, record, Style())
    plain = narrator.words
    lines: list[str] = []
    for index, event in enumerate(game.log):
        clock = f"{int(event.t) // 60:3}:{int(event.t) % 60:02}  "
        if told := narrator.tell(index) or _aside(event, narrator):
            if isinstance(event, ev.Finding):
                told = plain("event.found", player=event.player, text=told)
            lines += [clock + line for line in told.split("\n")]
        if isinstance(event, ev.Phase):
            lines += ["", narrator.phase(index)]
        elif isinstance(event, ev.End):
            lines += ["", plain(f"end.{event.winner}"), narrator.ending(event), ""]
    if record.settings.masked and (agents := holdings.dealt_to_agents(record)):
        lines.append(plain("event.agents", agents=narrator.names(agents)))
    return "\n".join([plain(f"game.{game.name}"), *lines, ""]).encode()


def _aside(event: ev.AnyEvent, narrator: Narrator) -> str | None:
    plain = narrator.words
    match event:
        case ev.Hint():
            suspects = plain.join(
                f"{it.player} {plain.percent(probabilities.shown(it.p, it.player in event.certain))}"
                for it in event.suspects[:SUSPECTS_IN_FULL]
            )
            return plain("event.hint", player=event.player, suspects=suspects)
        case ev.Will():
            return plain("event.will_written", player=event.player, text=event.text)
        case ev.Guess():
            return plain("event.guess", player=event.player, agents=narrator.names(event.agents))
        case ev.Mark():
            lies = [plain("event.quoted", text=it.text) for it in narrator.game.lines if it.id in event.lies]
            return plain("event.mark" if lies else "event.mark_none", player=event.player, lies=tuple(lies))
    return None


def _inert(value: object) -> object:
    """A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first."""
    return f"'{value}" if isinstance(value, str) and value.startswith(_FORMULA_STARTS) else value


def _as_html(game: Game, record: TableRecord, weights: Path) -> bytes:
    from .recap.replay import as_html  # it loads the detector, which the other formats do not need

    return as_html(game, record, weights)


class Format(NamedTuple):
    suffix: str
    write: Callable[[Game, TableRecord, Path], bytes]


FORMATS = {
    "jsonl": Format("jsonl", lambda game, record, _: as_jsonl(game, record)),
    "csv": Format("csv", lambda game, record, _: as_csv(game, record)),
    "text": Format("txt", lambda game, record, _: as_text(game, record)),
    "html": Format("html", _as_html),
}


def export(stored: StoredGame, file_format: str, weights: Path) -> tuple[str, bytes]:
    """A file's name and contents. `weights` are for the suspicions that a replay shows."""
    suffix, write = FORMATS[file_format]
    return f"{stored.record.kind}-{stored.id}.{suffix}", write(stored.replay(), stored.record, weights)
