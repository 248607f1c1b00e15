"""The Context Selection Network: which answers to questions are lies."""
