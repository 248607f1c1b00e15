"""The lies that players owned up to after a game."""

from games.engine.transcript import Transcript
from games.engine.views import public_view


def labels(record: Transcript) -> list[bool | None]:
    """For each public line, whether it was a lie; None if its speaker marked nothing."""
    # As text, since other tools write the id 7 as "7".
    lies = {player: {str(lie) for lie in marked} for player, marked in record.marks.items()}
    return [
        line.id is not None and str(line.id) in lies[line.player] if line.player in lies else None
        for line in public_view(record).lines
    ]
