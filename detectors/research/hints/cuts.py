"""The moments at which hints are trained and scored."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from games.engine.events import Out, Phase, Vote
from games.engine.transcript import Transcript
from games.engine.views import public_view


class Cut(NamedTuple):
    view: Transcript  # for the voter, or at dusk for nobody
    chosen: str  # by the voter, or at dusk by the table


def cuts(record: Transcript) -> Iterator[Cut]:
    """Just before each day vote of an honest person, and just before each elimination by vote."""
    not_scored = record.true_team | set(record.agents or ())
    phase = record.rules.phases[record.rules.talk_phase]
    for position, event in enumerate(record.events):
        viewer = chosen = None
        if isinstance(event, Phase):
            phase = record.rules.phases[event.phase]
        elif isinstance(event, Out):
            not_scored |= {event.player}
            chosen = event.player if event.by == "vote" else None
        elif isinstance(event, Vote) and phase.vote_command and event.player not in not_scored:
            viewer, chosen = event.player, event.target
        if chosen:
            yield Cut(public_view(replace(record, events=record.events[:position]), viewer), chosen)
