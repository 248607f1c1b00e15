"""The real Mafia games that every model of roles is trained and scored on."""

from pathlib import Path
from zipfile import BadZipFile

from games.engine.transcript import Transcript

from ...interface import DetectorError
from . import ibraheem, llmafia


def load(corpora: Path) -> list[Transcript]:
    """Full records, secrets included, in the order that the folds rely on."""
    try:
        return [*ibraheem.load(corpora), *llmafia.load(corpora)]
    except (BadZipFile, LookupError, ValueError) as error:
        raise DetectorError(
            f"a Mafia corpus in {corpora} is damaged ({error}): run `tipoff corpus fetch` to repair it"
        ) from error
