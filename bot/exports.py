"""A finished game as a file. Players go by their names at the table, and there are no Discord ids."""

import csv
import io
from collections.abc import Callable

import msgspec

from games import events as ev
from games import jsonl
from games.rules import Game
from games.transcript import Transcript

from .narrator import Narrator
from .store.records import Sheet
from .words import plain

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


def full_record(game: Game, sheet: Sheet) -> Transcript:
    return msgspec.structs.replace(game.record(), source=sheet.source, agents=sheet.agents)


def as_jsonl(game: Game, sheet: Sheet) -> bytes:
    return jsonl.dumps(full_record(game, sheet)).encode()


def as_csv(game: Game, sheet: Sheet) -> bytes:
    out = io.StringIO()
    writer = csv.DictWriter(out, CSV_COLUMNS)
    writer.writeheader()
    marks = {event.player: event.lies for event in game.log if isinstance(event, ev.Mark)}
    phase = ""
    for event in game.log:
        fields = msgspec.to_builtins(event)
        row = {column: fields.pop(column) for column in CSV_COLUMNS if column in fields}
        phase = row.setdefault("phase", phase)
        row["audience"] = "everyone" if event.audience is None else "; ".join(event.audience)
        row["details"] = msgspec.json.encode(fields).decode() if fields else ""
        if player := row.get("player"):
            row |= {"role": game.roles[player], "agent": player in sheet.agents}
        if isinstance(event, ev.Say) and event.audience is None and event.player in marks:
            row["lie"] = event.id in marks[event.player]
        writer.writerow({column: _inert(value) for column, value in row.items()})
    return out.getvalue().encode("utf-8-sig")  # without the mark, Excel misreads anything but ASCII


def as_text(game: Game, sheet: Sheet) -> bytes:
    narrator = Narrator(game, sheet, plain)
    lines: list[str] = []
    for index, event in enumerate(game.log):
        clock = f"{int(event.t) // 60:3}:{int(event.t) % 60:02}  "
        if told := narrator.tell(index) or _aside(event, narrator):
            told = (
                plain("event.found", player=event.player, text=told)
                if isinstance(event, ev.Finding)
                else told
            )
            lines += [clock + line for line in told.split("\n")]
        if isinstance(event, ev.Phase):
            lines += ["", narrator.phase(index)]
        elif isinstance(event, ev.End):
            lines += ["", plain(f"end.{event.winner}"), narrator.ending(event), ""]
    if sheet.settings.masked and sheet.agents:
        lines.append(plain("event.agents", agents=narrator.names(sheet.agents)))
    return "\n".join([plain(f"game.{game.name}"), *lines, ""]).encode()


def as_html(game: Game, sheet: Sheet) -> bytes:
    from .recap import replay  # it loads the detector, which the other formats do not need

    return replay.as_html(game, sheet)


def _aside(event: ev.AnyEvent, narrator: Narrator) -> str | None:
    match event:
        case ev.Hint():
            suspects = plain.join(f"{suspect.player} {suspect.p:.0%}" for suspect in event.suspects[:3])
            return plain("event.hint", player=event.player, suspects=suspects)
        case ev.Will():
            return plain("event.will_written", player=event.player, text=event.text)
        case ev.Guess():
            return plain("event.guess", player=event.player, agents=narrator.names(event.agents))
        case ev.Mark():
            lies = [f"“{line.text}”" for line in narrator.game.lines if line.id in event.lies]
            return plain("event.mark", player=event.player, lies=plain.join(lies) or plain("button.none"))
    return None


def _inert(value: object) -> object:
    """A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first."""
    return f"'{value}" if isinstance(value, str) and value.startswith(_FORMULA_STARTS) else value


# name: (file ending, writer)
FORMATS: dict[str, tuple[str, Callable[[Game, Sheet], bytes]]] = {
    "jsonl": ("jsonl", as_jsonl),
    "csv": ("csv", as_csv),
    "text": ("txt", as_text),
    "html": ("html", as_html),
}


def export(number: int, game: Game, sheet: Sheet, file_format: str) -> tuple[str, bytes]:
    """A file's name and contents."""
    ending, write = FORMATS[file_format]
    return f"{game.name}-{number}.{ending}", write(game, sheet)
