"""Reads a transcript from disk."""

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
