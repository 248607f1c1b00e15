"""From evidence to a ranking: the possible teams, the posterior over them, and the reasons shown."""
