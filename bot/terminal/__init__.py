"""The terminal front end: one person against agents, on the same host as Discord."""
