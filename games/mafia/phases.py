"""Mafia's two phases."""

from ..engine.phases import PhaseSpec, Speech

NIGHT = PhaseSpec(id="night", seconds=60, speech=Speech.TEAMS, puts_out="night")
DAY = PhaseSpec(
    id="day",
    seconds=150,
    speech=Speech.EVERYONE,
    public_votes=True,
    vote_command=True,
    hints=True,
    counts_idleness=True,
    majority_may_end=True,
    puts_out="vote",
)
