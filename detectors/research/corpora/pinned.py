"""The published files of each corpus, at a pinned commit."""

import hashlib
import lzma
from functools import cache
from pathlib import Path

import msgspec


class PinnedCorpus(msgspec.Struct, frozen=True):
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

    def matches(self, name: str, data: bytes) -> bool:
        return hashlib.sha256(data).hexdigest() == self.files[name]

    def is_intact(self, folder: Path, name: str) -> bool:
        try:
            stored = (folder / self.stored_as(name)).read_bytes()
            return self.matches(name, lzma.decompress(stored) if self.is_packed(name) else stored)
        except (FileNotFoundError, lzma.LZMAError):
            return False


@cache
def sources() -> dict[str, PinnedCorpus]:
    listed = Path(__file__).with_name("checksums.toml").read_bytes()
    return msgspec.toml.decode(listed, type=dict[str, PinnedCorpus])
