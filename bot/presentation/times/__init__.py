"""Lengths of time, start times and time zones, as people type and read them."""
