"""Pirate's two phases."""

from ..engine.phases import PhaseSpec, Speech

TALK = PhaseSpec(id="talk", seconds=240, speech=Speech.EVERYONE, hints=True, sentences=True)
VOTING = PhaseSpec(id="vote", seconds=30, speech=Speech.NOBODY, vote_command=True, hints=True)
