"""The rules of Mafia and Pirate: no I/O, no clock, no Discord, no torch."""
