"""How an agent uses its abilities. It goes by their declared purposes and data, never by their names."""
