"""Downloads the corpora file by file, at pinned commits. Only a file with the right checksum is kept."""

import lzma
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

from ...files import write_whole
from ...interface import DetectorError
from ..jobs import progress
from .pinned import PinnedCorpus

GITHUB = "https://raw.githubusercontent.com"
MOST_BYTES = 16 * 2**20  # the largest file has under 6 MiB
TIMEOUT_SECONDS = 30
_AT_ONCE = 4


def fetch(source: PinnedCorpus, folder: Path, server: str = GITHUB) -> int:
    """Get the files that are missing or damaged, and say how many those were."""
    if not server.startswith(("https://", "http://")):
        raise DetectorError(f"a mirror's address starts with https:// or http://, unlike {server!r}")
    wanted = [name for name in source.files if not source.is_intact(folder, name)]
    pool = ThreadPoolExecutor(_AT_ONCE)
    try:
        downloads = [pool.submit(_download, source, folder, server, name) for name in wanted]
        for download in progress(downloads, folder.name):
            download.result()
    finally:
        pool.shutdown(cancel_futures=True)
    return len(wanted)


def _download(source: PinnedCorpus, folder: Path, server: str, name: str) -> None:
    url = f"{server.rstrip('/')}/{source.repository}/{source.commit}/{name}"
    try:
        with urlopen(url, timeout=TIMEOUT_SECONDS) as response:
            data = response.read(MOST_BYTES)
    except (OSError, HTTPException, ValueError) as error:
        raise DetectorError(f"cannot download {url} ({error}); a new run keeps what has arrived") from error
    if not source.matches(name, data):
        raise DetectorError(f"{url} has the wrong checksum, so it was not saved")
    path = folder / source.stored_as(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, lzma.compress(data, preset=1) if source.is_packed(name) else data)
