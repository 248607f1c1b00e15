"""The real Mafia games that every model of roles is trained and scored on."""

from pathlib import Path

from games.engine.transcript import Transcript

from . import ibraheem, llmafia


def load(corpora: Path) -> list[Transcript]:
    """Full records, secrets included, in the order that the folds rely on."""
    return [*ibraheem.load(corpora), *llmafia.load(corpora)]
