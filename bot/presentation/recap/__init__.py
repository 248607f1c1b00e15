"""A finished game to look back on: a picture of how suspicion moved, and a replay for the browser."""
