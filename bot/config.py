"""The operator's settings, from the environment and a `.env` file in the working folder."""

import os
import re
from collections import ChainMap
from collections.abc import Iterator
from difflib import get_close_matches
from io import StringIO
from pathlib import Path
from typing import Annotated, Any

import msgspec
from dotenv.parser import parse_stream
from dotenv.variables import parse_variables
from platformdirs import user_data_path

from detectors import catalog

from .errors import UserError

RETENTION_DAYS = 180
REQUESTS_PER_SECOND = 50  # what Discord allows a bot until it asks for more
MAX_ENV_BYTES = 2**20
_SWITCH = {"on": "true", "yes": "true", "off": "false", "no": "false"}
_NAMES = {"token": "DISCORD_TOKEN", "cluster": "TIPOFF_DASK"}
Count = Annotated[int, msgspec.Meta(ge=1, le=99999)]


class Config(msgspec.Struct, frozen=True, rename=lambda field: _NAMES.get(field, f"TIPOFF_{field.upper()}")):
    home: Path
    corpora: Path
    token: str | None = None
    message_content: bool = True
    retention_days: Count = RETENTION_DAYS
    contact: str | None = None
    detector: str = catalog.DEFAULT
    weights: Path = catalog.WEIGHTS
    cluster: str | None = None
    requests_per_second: Count = REQUESTS_PER_SECOND
    voice_url: str | None = None
    voice_model: str = ""
    voice_key: str | None = None

    @property
    def database(self) -> Path:
        return self.home / "tipoff.db"

    def __repr__(self) -> str:
        """Without the token or the key."""
        return f"Config(home={self.home!r})"


_FIELDS = {field.encode_name: field for field in msgspec.structs.fields(Config)}
KEYS = list(_FIELDS)


def load_config() -> Config:
    """The last value that is not empty counts, so the environment wins over the file.

    `os.environ` is left alone, since a host bot shares it.
    """
    found = [*_env_file(Path(".env")), *os.environ.items()]
    for key in os.environ:  # systemd and Docker pass the file in this way, and add names of their own
        _refuse_misspelt(key.upper(), "the environment", likeness=0.85)
    typed = {key.upper(): value.strip() for key, value in found if value.strip() and key.upper() in KEYS}
    values = {_FIELDS[key].name: _converted(key, text) for key, text in typed.items()}
    home = values.setdefault("home", user_data_path("tipoff", appauthor=False))
    values.setdefault("corpora", home / "corpora")
    values["detector"] = values.get("detector", catalog.DEFAULT).lower()
    return Config(**values)


def _converted(key: str, text: str) -> Any:
    if re.search("[\x01-\x1f]", text):  # as in "C:\new"
        raise UserError(f"{key}: write the value on one line, and a path in single quotes")
    kind = _FIELDS[key].type
    if kind is Path:
        return Path(os.path.expanduser(text))  # noqa: PTH111  (it never raises)
    plain = _SWITCH.get(text.lower(), text) if kind is bool else text.lstrip("0") if kind == Count else text
    try:
        return msgspec.convert(plain, kind, strict=False)
    except msgspec.ValidationError:
        expected = "on or off" if kind is bool else "a whole number from 1 to 99999"
        raise UserError(f"{key} is {expected}, not {text!r}") from None


def _refuse_misspelt(key: str, where: str, likeness: float) -> None:
    """A setting that is silently skipped could expire games early."""
    is_unknown = key.startswith("TIPOFF_") and key not in KEYS
    if is_unknown and (close := get_close_matches(key, KEYS, n=1, cutoff=likeness)):
        raise UserError(f"{where}: there is no setting {key}. Did you mean {close[0]}?")


def _env_file(path: Path) -> Iterator[tuple[str, str]]:
    """Each name with its value, in the order of the lines. A host bot's own faulty lines are passed over."""
    if not path.is_file():
        return
    if path.stat().st_size > MAX_ENV_BYTES:
        raise UserError(f"{path} is larger than 1 MiB, so it cannot be a settings file")
    try:
        text = path.read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        raise UserError(f"{path} is not UTF-8 text; save it as UTF-8") from error
    if "\0" in text:  # UTF-16 without its mark passes for UTF-8, and no setting would be seen
        raise UserError(f"{path} is not plain text; save it as UTF-8")
    values: dict[str, str] = {}
    known, size = ChainMap(values, os.environ), 0
    for line in parse_stream(StringIO(text)):
        where = f"{path}, line {line.original.line}"
        if line.error and any(key in line.original.string.upper() for key in KEYS):
            raise UserError(f"{where}: write it as NAME=value")
        if line.key is None:
            continue
        _refuse_misspelt(line.key.upper(), where, likeness=0)
        parts = []
        for part in parse_variables(line.value or ""):  # dotenv's own way has no limit, and values can double
            parts.append(part.resolve(known))
            size += len(parts[-1])
            if size > MAX_ENV_BYTES:
                raise UserError(f"{where}: with each ${{NAME}} filled in, the values are larger than 1 MiB")
        values[line.key] = "".join(parts)
        yield line.key, values[line.key]
