"""The operator's settings, from the environment and a `.env` file in the working folder."""

import os
import re
from collections import ChainMap
from dataclasses import dataclass, field
from difflib import get_close_matches
from io import StringIO
from pathlib import Path

from dotenv.parser import Binding, parse_stream
from dotenv.variables import parse_variables
from platformdirs import user_data_path

from detectors import catalog

from .errors import UserError

RETENTION_DAYS = 180
REQUESTS_PER_SECOND = 50  # what Discord allows a bot until it asks for more
MAX_ENV_BYTES = 2**20
KEYS = (  # noqa: SIM905
    "DISCORD_TOKEN TIPOFF_HOME TIPOFF_CORPORA TIPOFF_MESSAGE_CONTENT TIPOFF_RETENTION_DAYS TIPOFF_CONTACT "
    "TIPOFF_DETECTOR TIPOFF_WEIGHTS TIPOFF_DASK TIPOFF_REQUESTS_PER_SECOND TIPOFF_VOICE_URL "
    "TIPOFF_VOICE_MODEL TIPOFF_VOICE_KEY"
).split()
_SWITCH = dict.fromkeys(("on", "true", "yes", "1"), True) | dict.fromkeys(("off", "false", "no", "0"), False)


@dataclass(frozen=True)
class Config:
    home: Path
    corpora: Path
    token: str | None = field(default=None, repr=False)
    message_content: bool = True
    retention_days: int = RETENTION_DAYS
    contact: str | None = None
    detector: str = catalog.DEFAULT
    weights: Path = catalog.WEIGHTS
    cluster: str | None = None
    requests_per_second: int = REQUESTS_PER_SECOND
    voice_url: str | None = None
    voice_model: str = ""
    voice_key: str | None = field(default=None, repr=False)

    @property
    def database(self) -> Path:
        return self.home / "tipoff.db"


def load_config() -> Config:
    """The environment wins over the file. `os.environ` is left alone, since a host bot shares it."""
    found = [*_env_file(Path(".env")).items(), *os.environ.items()]
    values = {key.upper(): value.strip() for key, value in found if value and value.strip()}

    def folder(key: str) -> Path | None:
        return Path(os.path.expanduser(values[key])) if key in values else None  # noqa: PTH111  (it never raises)

    def number(key: str, default: int) -> int:
        text = values.get(key, str(default))
        if not (text.isdecimal() and len(text) < 6 and int(text)):
            raise UserError(f"{key} is a whole number from 1 to 99999, not {text!r}")
        return int(text)

    switch = values.get("TIPOFF_MESSAGE_CONTENT", "on")
    if switch.lower() not in _SWITCH:
        raise UserError(f"TIPOFF_MESSAGE_CONTENT is on or off, not {switch!r}")
    home = folder("TIPOFF_HOME") or user_data_path("tipoff", appauthor=False)
    return Config(
        home=home,
        corpora=folder("TIPOFF_CORPORA") or home / "corpora",
        token=values.get("DISCORD_TOKEN"),
        message_content=_SWITCH[switch.lower()],
        retention_days=number("TIPOFF_RETENTION_DAYS", RETENTION_DAYS),
        contact=values.get("TIPOFF_CONTACT"),
        detector=values.get("TIPOFF_DETECTOR", catalog.DEFAULT).lower(),
        weights=folder("TIPOFF_WEIGHTS") or catalog.WEIGHTS,
        cluster=values.get("TIPOFF_DASK"),
        requests_per_second=number("TIPOFF_REQUESTS_PER_SECOND", REQUESTS_PER_SECOND),
        voice_url=values.get("TIPOFF_VOICE_URL"),
        voice_model=values.get("TIPOFF_VOICE_MODEL", ""),
        voice_key=values.get("TIPOFF_VOICE_KEY"),
    )


def _env_file(path: Path) -> dict[str, str]:
    if not path.is_file():
        return {}
    if path.stat().st_size > MAX_ENV_BYTES:
        raise UserError(f"{path} is larger than 1 MiB, so it cannot be a settings file")
    try:
        text = path.read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        raise UserError(f"{path} is not UTF-8 text; save it as UTF-8") from error
    if "\0" in text:  # UTF-16 without its mark passes for UTF-8, and no setting would be seen
        raise UserError(f"{path} is not plain text; save it as UTF-8")
    # A setting that is silently skipped could expire games early. A host bot's own lines are not our affair.
    lines = list(parse_stream(StringIO(text)))
    for line in lines:
        key, where = (line.key or "").upper(), f"{path}, line {line.original.line}"
        if line.error and any(known in line.original.string.upper() for known in KEYS):
            raise UserError(f"{where}: write it as NAME=value")
        if key in KEYS and re.search("[\x01-\x1f]", (line.value or "").strip()):  # as in "C:\new"
            raise UserError(f"{where}: write the value on one line, and a path in single quotes")
        if key.startswith("TIPOFF_") and key not in KEYS:
            [close] = get_close_matches(key, KEYS, n=1, cutoff=0)
            raise UserError(f"{where}: there is no setting {key}. Did you mean {close}?")
    return _expanded(lines, path)


def _expanded(lines: list[Binding], path: Path) -> dict[str, str]:
    """The values with each ${NAME} filled in. dotenv's own way has no limit, and values can double."""
    values: dict[str, str] = {}
    known, size = ChainMap(values, os.environ), 0
    for line in lines:
        if line.key is None:
            continue
        parts = []
        for part in parse_variables(line.value or ""):
            parts.append(part.resolve(known))
            size += len(parts[-1])
            if size > MAX_ENV_BYTES:
                where = f"{path}, line {line.original.line}"
                raise UserError(f"{where}: with each ${{NAME}} filled in, the values are larger than 1 MiB")
        values[line.key] = "".join(parts)
    return values
