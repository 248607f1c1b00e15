"""A researcher's own labelled dialogues: CSV or JSON Lines, one question and answer a row, in order."""

import csv
import io
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import msgspec

from games.engine.text import clean_line

from ...interface import DetectorError
from .dialogues import Dialogue, Pair

MAX_BYTES = 32 * 2**20
MAX_PAIRS = 100_000
COLUMNS = ("dialogue", "question", "answer", "lie")
GROUP = "group"
_SEPARATORS = ",;\t|"
_HEADER_WITHIN = 20  # lines
# No T and F: the paper writes T for a truthful answer, and a column called "lie" suggests the opposite.
_LABELS = dict.fromkeys(("1", "1.0", "true", "yes", "y", "lie", "deceptive"), True) | dict.fromkeys(
    ("0", "0.0", "false", "no", "n", "truth", "truthful"), False
)
_PLACEHOLDERS = frozenset({"nan", "n/a", "null", "#n/a", "#ref!", "#value!", "#div/0!", "#name?"})
Rows = Iterator[tuple[int, Mapping[str, str]]]  # with line numbers


def read(path: Path) -> list[Dialogue]:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise ValueError(f"a file of dialogues holds at most {MAX_BYTES // 2**20} MiB")
        lines = io.StringIO(data.decode("utf-8-sig"), newline=None).readlines()
        first = next((line.strip() for line in lines if line.strip()), "")
        is_json = path.suffix.lower() == ".jsonl" or first.startswith(("{", "["))
        return _dialogues(_json_rows(lines) if is_json else _csv_rows(lines))
    except OSError as error:
        raise DetectorError(f"{path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise DetectorError(f"{path}: not UTF-8 text (byte {error.start}); save it as UTF-8") from error
    except ValueError as error:
        raise DetectorError(f"{path}: {error}") from error


def _dialogues(rows: Rows) -> list[Dialogue]:
    found: dict[tuple[str, str], Dialogue] = {}
    spellings: dict[tuple[str, str], str] = {}
    for count, (number, raw) in enumerate(rows, 1):
        row = {column: clean_line(raw[column]) for column in (*COLUMNS, GROUP) if column in raw}
        if count > MAX_PAIRS:
            raise ValueError(f"a file holds at most {MAX_PAIRS:,} questions and answers")
        for column in (*COLUMNS, *[GROUP] * (GROUP in row)):
            if not row.get(column):
                raise ValueError(f'line {number}: "{column}" is empty or missing')
        if (lie := _LABELS.get(row["lie"].casefold())) is None:
            raise ValueError(
                f'line {number}: "lie" is 1 or 0, true or false, yes or no, not {row["lie"][:40]!r}'
            )
        for column in sorted(row.keys() & {"dialogue", GROUP}):
            # A slip in a name would split a dialogue, or put one person on both sides of the test.
            name = row[column] = unicodedata.normalize("NFKC", row[column])
            if name.casefold() in _PLACEHOLDERS:
                raise ValueError(f'line {number}: "{column}" needs a name or a number, not {name!r}')
            loosely = name.casefold().rstrip(".").removesuffix(".0")
            if (earlier := spellings.setdefault((column, loosely), name)) != name:
                raise ValueError(f'line {number}: "{column}" is {name!r} here and {earlier!r} above; use one')
        group = row.get(GROUP, row["dialogue"])
        dialogue = found.setdefault((group, row["dialogue"]), Dialogue(group, group, []))
        dialogue.pairs.append(Pair(row["question"], row["answer"], lie))
    if not found:
        raise ValueError("there are no questions and answers in it")
    return list(found.values())


def _json_rows(lines: Sequence[str]) -> Rows:
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            fields = msgspec.json.decode(line.strip(), type=dict[str, object])
        except (msgspec.MsgspecError, RecursionError) as error:
            raise ValueError(
                f"line {number}: expected one whole JSON object on each line ({error})"
            ) from error
        row = {_name(key): value for key, value in fields.items() if _name(key) in (*COLUMNS, GROUP)}
        if nested := [key for key, value in row.items() if isinstance(value, list | dict)]:
            raise ValueError(f'line {number}: "{nested[0]}" holds one value; give each answer its own line')
        yield number, {key: "" if value is None else str(value) for key, value in row.items()}


def _csv_rows(lines: Sequence[str]) -> Rows:
    skipped, separator, header = _header(lines)
    if twice := [column for column in (*COLUMNS, GROUP) if header.count(column) > 1]:
        raise ValueError(f'two columns are called "{twice[0]}"')
    reader = csv.reader(lines[skipped:], delimiter=separator, skipinitialspace=True, strict=True)
    number = skipped + 1
    try:
        for raw in reader:
            cells = [cell.strip() for cell in raw]
            if any(cells[len(header) :]):
                raise ValueError(
                    f"line {number}: more cells than columns; quote text that holds {separator!r}"
                )
            if any(cells) and list(map(_name, cells)) != header:
                yield number, dict(zip(header, [*cells, *[""] * len(header)], strict=False))
            number = skipped + reader.line_num + 1
    except csv.Error as error:
        raise ValueError(f"line {number}: {error}; check its quotation marks") from error


def _header(lines: Sequence[str]) -> tuple[int, str, list[str]]:
    """How many lines lead up to the data, their separator, and the columns. A title may come first."""
    candidates = [
        (number, separator, [_name(cell) for cell in next(csv.reader([line[: 2**16]], delimiter=separator))])
        for number, line in enumerate(lines[:_HEADER_WITHIN] or ["\n"], 1)
        for separator in _SEPARATORS
    ]
    closest = max(candidates, key=lambda it: len(set(it[2]) & set(COLUMNS)))
    if missing := [column for column in COLUMNS if column not in closest[2]]:
        raise ValueError(f'no column is called "{missing[0]}"; the header needs {", ".join(COLUMNS)}')
    return closest


def _name(cell: str) -> str:
    return cell.strip().strip('"').casefold()
