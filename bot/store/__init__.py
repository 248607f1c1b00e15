"""Games in SQLite."""
