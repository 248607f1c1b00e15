"""Runs games for any front end: lobbies, the clock, agents and hints."""
