"""PU-Lie: which single lines are lies."""
