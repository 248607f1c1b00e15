"""Transcripts on disk."""

import tempfile
from pathlib import Path

from games import jsonl
from games.engine.transcript import Transcript

from ..errors import UserError


def read_transcript(path: Path) -> Transcript:
    try:
        with path.open("rb") as file:
            data = file.read(jsonl.MAX_BYTES + 1)
        if len(data) > jsonl.MAX_BYTES:
            raise UserError(f"{path}: a transcript holds at most {jsonl.MAX_BYTES // 2**20} MiB")
        return jsonl.loads(data.decode("utf-8-sig"))
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise UserError(f"{path}: not UTF-8 text (byte {error.start}); save it as UTF-8") from error
    except jsonl.TranscriptError as error:
        raise UserError(f"{path}: {error}") from error


def write_new(path: Path, data: bytes, *, replace: bool = False) -> None:
    """Write a file that only its owner reads, whole or not at all.

    Raises `UserError` if something is in this one file's way, and `OSError` if the folder is unwritable.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.is_dir():
        raise UserError(f"{path} is a folder; move it, or choose another --out folder")
    if path.exists() and not replace:
        if _holds(path, data):
            return
        raise UserError(f"{path} exists and holds something else; pass --replace to write over it")
    with tempfile.TemporaryDirectory(prefix=".tipoff-", dir=path.parent) as scratch:
        draft = Path(scratch, path.name)
        draft.touch(mode=0o600)
        draft.write_bytes(data)
        try:
            draft.replace(path)
        except PermissionError as error:  # on Windows, it is open in a spreadsheet
            raise UserError(f"{path}: {error.strerror}; close it, or choose another --out folder") from error


def _holds(path: Path, data: bytes) -> bool:
    try:
        return path.stat().st_size == len(data) and path.read_bytes() == data
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from error
