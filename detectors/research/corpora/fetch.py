"""Downloads the corpora file by file, at pinned commits. Only a file with the right checksum is kept."""

import hashlib
import lzma
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

import msgspec

from ...files import write_whole
from ...interface import DetectorError
from ..jobs import progress

GITHUB = "https://raw.githubusercontent.com"
MOST_BYTES = 16 * 2**20  # the largest file has under 6 MiB
TIMEOUT_SECONDS = 30
_AT_ONCE = 4


class Source(msgspec.Struct, frozen=True):
    repository: str
    commit: str
    licence: str
    size: int  # bytes to download
    files: dict[str, str]  # path: SHA-256
    packed: str | None = None  # files with this suffix are kept compressed, with ".xz" after their name

    def is_packed(self, name: str) -> bool:
        return Path(name).suffix == self.packed

    def stored_as(self, name: str) -> str:
        return f"{name}.xz" if self.is_packed(name) else name


def sources() -> dict[str, Source]:
    return msgspec.toml.decode(
        Path(__file__).with_name("checksums.toml").read_bytes(), type=dict[str, Source]
    )


def fetch(source: Source, folder: Path, server: str = GITHUB) -> int:
    """Get the files that are missing or damaged, and say how many those were."""
    if not server.startswith(("https://", "http://")):
        raise DetectorError(f"a mirror's address starts with https:// or http://, unlike {server!r}")
    wanted = [name for name in source.files if not _intact(source, folder, name)]
    pool = ThreadPoolExecutor(_AT_ONCE)
    try:
        downloads = [pool.submit(_download, source, folder, server, name) for name in wanted]
        for download in progress(downloads, folder.name):
            download.result()
    finally:
        pool.shutdown(cancel_futures=True)
    return len(wanted)


def _intact(source: Source, folder: Path, name: str) -> bool:
    try:
        stored = (folder / source.stored_as(name)).read_bytes()
        data = lzma.decompress(stored) if source.is_packed(name) else stored
    except (FileNotFoundError, lzma.LZMAError):
        return False
    return hashlib.sha256(data).hexdigest() == source.files[name]


def _download(source: Source, folder: Path, server: str, name: str) -> None:
    url = f"{server.rstrip('/')}/{source.repository}/{source.commit}/{name}"
    try:
        with urlopen(url, timeout=TIMEOUT_SECONDS) as response:
            data = response.read(MOST_BYTES)
    except (OSError, HTTPException, ValueError) as error:
        raise DetectorError(f"cannot download {url} ({error}); a new run keeps what has arrived") from error
    if hashlib.sha256(data).hexdigest() != source.files[name]:
        raise DetectorError(f"{url} has the wrong checksum, so it was not saved")
    path = folder / source.stored_as(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, lzma.compress(data, preset=1) if source.is_packed(name) else data)
