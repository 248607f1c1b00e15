"""Downloads the corpora file by file, at pinned commits. Only a file with the right checksum is kept."""

import hashlib
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

import msgspec

from ...files import write_whole
from ...interface import DetectorError
from ..jobs import progress

GITHUB = "https://raw.githubusercontent.com"
MOST_BYTES = 16 * 2**20  # the largest file has under 3 MiB
TIMEOUT_SECONDS = 30
_AT_ONCE = 4


class Source(msgspec.Struct, frozen=True):
    repository: str
    commit: str
    licence: str
    files: dict[str, str]  # path: SHA-256


def sources() -> dict[str, Source]:
    return msgspec.toml.decode(
        Path(__file__).with_name("checksums.toml").read_bytes(), type=dict[str, Source]
    )


def fetch(source: Source, folder: Path, server: str = GITHUB) -> int:
    """Get the files that are missing or damaged, and say how many those were."""
    if not server.startswith(("https://", "http://")):
        raise DetectorError(f"a mirror's address starts with https:// or http://, unlike {server!r}")
    wanted = [name for name, checksum in source.files.items() if not _intact(folder / name, checksum)]
    pool = ThreadPoolExecutor(_AT_ONCE)
    try:
        downloads = [pool.submit(_download, source, folder, server, name) for name in wanted]
        for download in progress(downloads, folder.name):
            download.result()
    finally:
        pool.shutdown(cancel_futures=True)
    return len(wanted)


def _intact(path: Path, checksum: str) -> bool:
    return path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() == checksum


def _download(source: Source, folder: Path, server: str, name: str) -> None:
    url = f"{server.rstrip('/')}/{source.repository}/{source.commit}/{name}"
    try:
        with urlopen(url, timeout=TIMEOUT_SECONDS) as response:
            data = response.read(MOST_BYTES)
    except (OSError, HTTPException, ValueError) as error:
        raise DetectorError(f"cannot download {url} ({error}); a new run keeps what has arrived") from error
    if hashlib.sha256(data).hexdigest() != source.files[name]:
        raise DetectorError(f"{url} has the wrong checksum, so it was not saved")
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, data)
