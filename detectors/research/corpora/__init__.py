"""Readers of the public corpora. `tipoff corpus fetch` downloads them."""

import csv
import logging
import lzma
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from zipfile import BadZipFile

import msgspec

from ...interface import DetectorError
from .pinned import sources

_DAMAGE = (LookupError, TypeError, ValueError, BadZipFile, csv.Error, lzma.LZMAError, msgspec.MsgspecError)

log = logging.getLogger(__name__)


@contextmanager
def reading(corpora: Path, name: str, part: str) -> Iterator[Path]:
    """Gives the path of a file or folder in the corpus `name`, and turns faults in it into advice."""
    path, advice = corpora / name / part, f"run `tipoff corpus fetch {name}`"
    try:
        yield path
    except (FileNotFoundError, NotADirectoryError) as error:
        raise DetectorError(f"{error.filename} is missing: {advice}, or set TIPOFF_CORPORA") from error
    except _DAMAGE as error:
        raise DetectorError(f"{path} is damaged ({error}): {advice} to repair it") from error
    _warn_if_changed(corpora, name, part)


def visible(folder: Path) -> list[Path]:
    """In order of name, without the hidden files that file managers leave."""
    return sorted(path for path in folder.iterdir() if not path.name.startswith("."))


@cache
def _warn_if_changed(corpora: Path, name: str, part: str) -> None:
    """A game more or less still reads well, but moves every fold. Packed files check themselves."""
    corpus, folder = sources()[name], corpora / name
    published = [file for file in corpus.files if Path(file).is_relative_to(part)]
    changed = [folder / it for it in published if not (corpus.is_packed(it) or corpus.is_intact(folder, it))]
    if (folder / part).is_dir():
        expected = {folder / part / Path(file).relative_to(part).parts[0] for file in published}
        changed += [path for path in visible(folder / part) if path not in expected]
    if changed:
        log.warning("%s is not as in the published corpus, so figures may differ from the docs.", changed[0])
