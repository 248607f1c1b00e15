"""Tables that have not begun: who is in them, when they begin or close, and who is told."""
