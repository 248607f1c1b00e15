"""A stand-in for Discord on 127.0.0.1, a real bot process pointed at it, and people to play there."""
